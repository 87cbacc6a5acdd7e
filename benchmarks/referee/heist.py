"""Heist: the rules, the rivals that a pilot is measured against, and a ceiling on any score."""

from __future__ import annotations

import itertools
import random
from dataclasses import dataclass, field
from typing import Callable

from wire import Refusal, integers

Cell = tuple[int, int]


@dataclass(frozen=True)
class Setting:
    rows: int
    columns: int
    seconds: float
    max_teams: int
    max_calls: int
    bank_density: float = 0.02
    recruit_chance: float = 0.5  # the mean number of new recruits a turn; a gang starts with ten
    upgrade_chance: float = 0.0005  # each bank's chance of an upgrade in a turn
    turns: int = 2000
    city: str = "UNIFORM"  # or DISTRICTS, HARD, SMALL: see Heist._generate_bank


PRESETS = {
    "C1": Setting(1000, 1000, 10, 50, 200),
    "C2": Setting(2000, 3000, 15, 60, 220),
    "C3": Setting(500, 2000, 10, 50, 200),
}


def distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


class Bank:
    """Brought up to date only when visited, so a city of millions of cells costs nothing."""

    def __init__(self, rng: random.Random, upgrade_chance: float) -> None:
        self.rng, self.upgrade_chance = rng, upgrade_chance
        self.security, self.gain, self.limit = rng.randint(0, 100), rng.randint(0, 5), rng.randint(0, 100)
        self.money, self.turn = self.limit, 0
        self.next_upgrade = self._turns_to_upgrade()

    def advance(self, turn: int) -> None:
        while self.turn < turn:
            until = min(turn, self.next_upgrade)
            self.money = min(self.limit, self.money + self.gain * (until - self.turn))
            self.turn = until
            if until == self.next_upgrade:
                self.security = min(100, self.security + self.rng.randint(0, 10))
                self.gain = min(5, self.gain + self.rng.randint(0, 1))
                self.limit = min(100, self.limit + self.rng.randint(0, 15))
                self.next_upgrade += self._turns_to_upgrade()

    def _turns_to_upgrade(self) -> int:
        return 1 + int(self.rng.expovariate(self.upgrade_chance))


@dataclass
class Crew:
    members: list[int]
    dexterity: int
    capacity: int
    cell: Cell
    loot: int = 0
    bound_for: Cell | None = None


@dataclass
class Gang:
    recruits: int = 10
    dexterity: dict[int, int] = field(default_factory=dict)  # by thief
    crew_of: dict[int, int] = field(default_factory=dict)  # by thief; -1 in the pool
    crews: dict[int, Crew] = field(default_factory=dict)
    ids: itertools.count = field(default_factory=lambda: itertools.count(1))


class Heist:
    def __init__(self, setting: Setting, seed: int, teams: int) -> None:
        self.setting, self.seed, self.rng = setting, seed, random.Random(seed)
        self.turn, self.seconds, self.max_calls = 0, setting.seconds, setting.max_calls
        self.nest = (self.rng.randint(1, setting.rows), self.rng.randint(1, setting.columns))
        self.gangs = [Gang() for _ in range(teams)]
        self.scores: list[float] = [0] * teams
        self.rivals: list[Callable[[], None]] = []
        self.cells: dict[Cell, Bank | None] = {self.nest: None}
        self.enlisted = [10]  # recruits so far, by turn

    def inside(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.setting.rows and 1 <= cell[1] <= self.setting.columns

    def bank(self, cell: Cell) -> Bank | None:
        if cell not in self.cells:
            self.cells[cell] = self._generate_bank(cell)
        return self.cells[cell]

    def _generate_bank(self, cell: Cell) -> Bank | None:
        """DISTRICTS crowds the banks into a few blocks; HARD gives them high security, SMALL low limits."""
        rng, city, density = random.Random(f"{self.seed} {cell}"), self.setting.city, self.setting.bank_density
        if city == "DISTRICTS":
            density *= 8 if random.Random(f"{self.seed} d {cell[0] // 15} {cell[1] // 15}").random() < 0.12 else 0.05
        if rng.random() >= density:
            return None
        bank = Bank(rng, self.setting.upgrade_chance)
        if city == "HARD":
            bank.security = rng.randint(70, 100)
        if city == "SMALL":
            bank.money = bank.limit = rng.randint(5, 20)
        return bank

    def command(self, team: int, name: str, words: list[str]) -> list[str]:
        gang = self.gangs[team]
        if name in ("DESCRIBE_CITY", "COUNT_RECRUITS", "LIST_THIEVES", "LIST_TEAMS", "GET_SCORE"):
            integers(words, 0)
            return self._report(team, name)
        if name == "TRAIN_RECRUIT":
            return [str(self.train(gang, *integers(words, 2)))]
        if name == "MAKE_TEAM":
            count = integers(words[:1], 1)[0]
            return [str(self.make_crew(gang, integers(words[1:], max(count, 1))))]
        if name not in ("DESCRIBE_TEAM", "DISMANTLE_TEAM", "MOVE_TEAM", "DESCRIBE_LOCATION", "ROB_BANK"):
            raise Refusal(2, "unknown command")
        number, *cell = integers(words, 3 if name == "MOVE_TEAM" else 1)
        if number not in gang.crews:
            raise Refusal(105, "invalid identifier")
        crew = gang.crews[number]
        if name == "DESCRIBE_TEAM":
            return [f"{number} {crew.cell[0]} {crew.cell[1]} {crew.loot}"]
        if name == "DESCRIBE_LOCATION":
            return ["NEST" if crew.cell == self.nest else "BANK" if self.bank(crew.cell) else "REGULAR"]
        if name == "ROB_BANK":
            haul = self.rob(crew)
            return ["FAILURE" if haul is None else f"SUCCESS {haul[0]} {haul[1]}"]
        if name == "MOVE_TEAM":
            self.move(crew, (cell[0], cell[1]))
        else:
            self.dismantle(gang, number)
        return []

    def _report(self, team: int, name: str) -> list[str]:
        gang = self.gangs[team]
        if name == "DESCRIBE_CITY":
            return [f"{self.setting.rows} {self.setting.columns}", f"{self.nest[0]} {self.nest[1]}"]
        if name == "LIST_THIEVES":
            rows = [f"{i} {d} {5 - d} {gang.crew_of[i]}" for i, d in gang.dexterity.items()]
        elif name == "LIST_TEAMS":
            rows = [f"{i} {c.cell[0]} {c.cell[1]} {c.loot}" for i, c in gang.crews.items()]
        else:
            return [str(gang.recruits if name == "COUNT_RECRUITS" else self.scores[team])]
        return [str(len(rows)), *rows]

    def train(self, gang: Gang, dexterity: int, capacity: int) -> int:
        if not gang.recruits:
            raise Refusal(101, "no more recruits available")
        if min(dexterity, capacity) < 0 or dexterity + capacity != 5:
            raise Refusal(102, "invalid skill values")
        gang.recruits -= 1
        thief = next(gang.ids)
        gang.dexterity[thief], gang.crew_of[thief] = dexterity, -1
        return thief

    def make_crew(self, gang: Gang, members: list[int]) -> int:
        if -1 not in gang.crew_of.values():
            raise Refusal(103, "no more thieves available")
        if len(set(members)) < len(members):
            raise Refusal(104, "duplicate identifier detected")
        if any(thief not in gang.crew_of for thief in members):
            raise Refusal(105, "invalid identifier")
        if any(gang.crew_of[thief] != -1 for thief in members):
            raise Refusal(106, "unavailable identifier")
        if len(gang.crews) >= self.setting.max_teams:
            raise Refusal(109, "too many teams")
        number, dexterity = next(gang.ids), sum(gang.dexterity[thief] for thief in members)
        gang.crews[number] = Crew(members, dexterity, 5 * len(members) - dexterity, self.nest)
        gang.crew_of.update(dict.fromkeys(members, number))
        return number

    def dismantle(self, gang: Gang, number: int) -> None:
        if gang.crews[number].cell != self.nest:
            raise Refusal(107, "invalid location")
        gang.crew_of.update(dict.fromkeys(gang.crews.pop(number).members, -1))

    def move(self, crew: Crew, cell: Cell) -> None:
        if not self.inside(cell):
            raise Refusal(107, "invalid location")
        if distance(crew.cell, cell) != 1:
            raise Refusal(108, "distance too great")
        crew.bound_for = cell

    def rob(self, crew: Crew) -> tuple[int, int] | None:
        bank = self.bank(crew.cell)
        if bank is None:
            raise Refusal(107, "invalid location")
        bank.advance(self.turn)
        if crew.dexterity < bank.security:
            return None
        taken = min(bank.money, crew.capacity - crew.loot)
        bank.money -= taken
        crew.loot += taken
        return taken, bank.money

    def end_turn(self) -> None:
        recruits = int(self.setting.recruit_chance) + (self.rng.random() < self.setting.recruit_chance % 1)
        self.enlisted.append(self.enlisted[-1] + recruits)
        for team, gang in enumerate(self.gangs):
            gang.recruits += recruits
            for crew in gang.crews.values():
                crew.cell, crew.bound_for = crew.bound_for or crew.cell, None
                if crew.cell == self.nest:
                    self.scores[team] += crew.loot
                    crew.loot = 0
        self.turn += 1

    def may_end_early(self) -> bool:
        return True

    def over(self) -> bool:
        return self.turn >= self.setting.turns

    def figures(self) -> dict[str, float]:
        ceiling = self.ceiling()
        return {"ceiling": ceiling, "of_ceiling": round(self.scores[0] / max(ceiling, 1), 3)}

    def ceiling(self) -> int:
        """An upper bound on the score: a lone gang knows everything, needs no dexterity and takes the shortest ways.

        A coin from distance d holds one unit of capacity for 2d turns, so the nearest coins are the cheapest.
        """
        carrying, total = 5.0 * sum(self.enlisted), 0.0
        for d in range(1, min(self.turn // 2, self.setting.rows + self.setting.columns) + 1):
            ring = {(self.nest[0] + r, self.nest[1] + s * (d - abs(r))) for r in range(-d, d + 1) for s in (-1, 1)}
            for bank in filter(None, map(self._generate_bank, filter(self.inside, ring - {self.nest}))):
                coins = 0
                for turn in range(d, self.turn - d + 1):
                    bank.advance(turn)
                    coins, bank.money = coins + bank.money, 0
                carried = min(coins, carrying / (2 * d))
                total, carrying = total + carried, carrying - carried * 2 * d
            if carrying < 1:
                break
        return int(total)


@dataclass
class BankNote:
    """What a rival has learned of one bank."""

    too_hard_for: int = -1
    emptied: int = -1000
    expected_coins: float = 50.0


class Forager:
    """Sends crews of one size to the most coins a step. They scout when no bank pays, and go home when full."""

    def __init__(self, world: Heist, team: int, crew_size: int) -> None:
        self.world, self.gang, self.crew_size = world, world.gangs[team], crew_size
        self.rng = random.Random(world.seed * 100 + team)
        self.seen, self.notes = {world.nest}, dict[Cell, BankNote]()
        self.goal: dict[int, Cell] = {}

    def __call__(self) -> None:
        self._enlist()
        for number, crew in self.gang.crews.items():
            self._look(crew)
            if crew.loot >= 0.9 * crew.capacity:
                self.goal[number] = self.world.nest
            elif self.goal.get(number, crew.cell) == crew.cell:
                self.goal[number] = self._choose(crew)
            self._step(crew, self.goal[number])

    def _enlist(self) -> None:
        world, gang = self.world, self.gang
        size = min(self.crew_size, 10 + 5 * len(gang.crews))
        if gang.recruits >= size and len(gang.crews) < world.setting.max_teams:
            crackers = min(20, size // 2)
            world.make_crew(gang, [world.train(gang, *((5, 0) if i < crackers else (0, 5))) for i in range(size)])

    def _look(self, crew: Crew) -> None:
        self.seen.add(crew.cell)
        if self.world.bank(crew.cell) and crew.loot < crew.capacity:
            note, haul = self.notes.setdefault(crew.cell, BankNote()), self.world.rob(crew)
            if haul is None:
                note.too_hard_for = max(note.too_hard_for, crew.dexterity)
            else:
                if self.world.turn > note.emptied + 10:
                    note.expected_coins = (note.expected_coins + sum(haul)) / 2
                note.emptied = self.world.turn - haul[1] // 2

    def _choose(self, crew: Crew) -> Cell:
        world, claimed = self.world, set(self.goal.values())

        def worth(cell: Cell) -> float:
            note, steps = self.notes[cell], distance(crew.cell, cell)
            coins = min(note.expected_coins, 2.5 * (world.turn + steps - note.emptied), crew.capacity - crew.loot)
            return coins / (steps + max(distance(cell, world.nest) - distance(crew.cell, world.nest), 0) + 2)

        openable = [cell for cell, note in self.notes.items() if note.too_hard_for < crew.dexterity]
        best = max((cell for cell in openable if cell != crew.cell and cell not in claimed), key=worth, default=None)
        if best and worth(best) > 1:
            return best
        if crew.loot > crew.capacity / 2:
            return world.nest
        for reach in itertools.count(3):
            cell = (world.nest[0] + self.rng.randint(-reach, reach), world.nest[1] + self.rng.randint(-reach, reach))
            if world.inside(cell) and cell not in self.seen:
                return cell
        raise AssertionError

    def _step(self, crew: Crew, goal: Cell) -> None:
        r, c = crew.cell
        steps = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        nearer = [cell for cell in steps if distance(cell, goal) < distance(crew.cell, goal)]
        if nearer:
            self.world.move(crew, self.rng.choice([cell for cell in nearer if cell not in self.seen] or nearer))


def build(setting: Setting, seed: int, rivals: int, **_: object) -> Heist:
    world = Heist(setting, seed, rivals + 1)
    world.rivals = [Forager(world, team, (30, 45, 60)[team % 3]) for team in range(1, rivals + 1)]
    return world
