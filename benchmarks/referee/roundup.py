"""Roundup: the rules, and the rivals that a pilot is measured against."""

from __future__ import annotations

import contextlib
import random
from dataclasses import dataclass
from functools import partial
from typing import Callable

from wire import Refusal, integers


@dataclass(frozen=True)
class Setting:
    shape: str
    max_calls: int
    seconds: float
    caves: int = 300
    coors: int = 1500
    return_chance: float = 0.05  # each caught coor is replaced with this chance a turn
    energy: tuple[int, int] = (5, 15)
    prices: tuple[int, int, int, int, int] = (10, 3, 2, 6, 6)  # in the order of PRICES
    turns: int = 1000
    head_start: int = 0  # turns that the rivals have played before the client joins
    siege: int = 0  # turns for which a rival grenades the busiest cave: see Besieger


PRESETS = {"A1": Setting("STAR", 50, 1), "A2": Setting("TREELIKE", 30, 1), "A3": Setting("RANDOM", 100, 2)}
OPERATIONS = ("CAGE", "BBLOCK", "MBLOCK", "GRENADE", "GRAIN")


def make_tunnels(shape: str, caves: int, rng: random.Random) -> list[tuple[int, int]]:
    """A connected graph. STAR is a hub with long arms and a few links between neighbouring arms.

    HUB is a star in the strict sense, HUBS a chain of six of them, GRID a lattice; no preset has these three.
    """
    if shape == "HUB":
        edges = {(0, v) for v in range(1, caves)}
    elif shape == "HUBS":
        edges = {(v - 1 if v < 6 else rng.randrange(6), v) for v in range(1, caves)}
    elif shape == "GRID":
        edges = {(v - 1, v) for v in range(caves) if v % 20} | {(v - 20, v) for v in range(20, caves)}
    elif shape == "STAR":
        arms = 12
        edges = {(max(v - arms, 0), v) for v in range(1, caves)}
        edges |= {(v, v + 1) for v in rng.sample(range(1, caves - 1), caves // 8)}
    else:
        edges = {(rng.randrange(v), v) for v in range(1, caves)}
        while len(edges) < (caves * 21 // 20 if shape == "TREELIKE" else caves * 2):
            a, b = sorted(rng.sample(range(caves), 2))
            edges.add((a, b))
    label = rng.sample(range(1, caves + 1), caves)
    return rng.sample([(label[a], label[b]) for a, b in sorted(edges)], len(edges))


class Roundup:
    def __init__(self, setting: Setting, seed: int, teams: int) -> None:
        self.setting, self.rng = setting, random.Random(seed)
        self.income_rng = random.Random(seed + 1)
        self.turn, self.seconds, self.max_calls = 0, setting.seconds, setting.max_calls
        self.price = dict(zip(OPERATIONS, setting.prices))
        self.edges = make_tunnels(setting.shape, setting.caves, self.rng)
        self.exits: list[list[int]] = [[] for _ in range(setting.caves + 1)]
        for a, b in self.edges:
            self.exits[a].append(b)
            self.exits[b].append(a)
        self.count = [0] * (setting.caves + 1)
        self._add_coors(setting.coors)
        self.closed: set[tuple[int, int]] = set()
        self.cage = [0] * teams
        self.energy = [setting.prices[0]] * teams
        self.scores: list[float] = [0] * teams
        self.rivals: list[Callable[[], None]] = []

    def command(self, team: int, name: str, words: list[str]) -> list[str]:
        if name in OPERATIONS:
            self.operate(team, name, *integers(words, {"BBLOCK": 2, "MBLOCK": 3}.get(name, 1)))
            return []
        if name not in ("TUNNELS", "COORS", "ENERGY", "PRICES", "SCORE", "TURN"):
            raise Refusal(2, "unknown command")
        integers(words, 0)
        if name == "TUNNELS":
            return [f"{self.setting.caves} {len(self.edges)}", " ".join(f"{a}-{b}" for a, b in self.edges)]
        if name == "COORS":
            coors = [str(v) for v, n in enumerate(self.count) for _ in range(n)]
            random.shuffle(coors)
            return [str(len(coors)), " ".join(coors)]
        if name == "PRICES":
            return [" ".join(map(str, self.setting.prices))]
        return [str({"ENERGY": self.energy[team], "SCORE": self.scores[team], "TURN": self.turn}[name])]

    def operate(self, team: int, name: str, v: int, w: int | None = None, direction: int = 0) -> None:
        if not all(1 <= cave <= self.setting.caves for cave in (v, w) if cave is not None):
            raise Refusal(100, "bad cave identifier")
        if w is not None and w not in self.exits[v]:
            raise Refusal(101, "there is no tunnel between given caves")
        if direction not in (0, 1):
            raise Refusal(105, "bad direction value")
        if self.energy[team] < self.price[name]:
            raise Refusal(102, "not enough energy")
        if name == "CAGE":
            if self.cage[team] == v:
                raise Refusal(104, "you have already set cage in this cave")
            if v in self.cage:
                raise Refusal(103, "cave is already occupied")
            self.cage[team] = v
        elif w is None:
            self.closed |= {(u, v) if name == "GRENADE" else (v, u) for u in self.exits[v]}
        elif name == "BBLOCK":
            self.closed |= {(v, w), (w, v)}
        else:
            low, high = sorted((v, w))
            self.closed.add((low, high) if direction else (high, low))
        self.energy[team] -= self.price[name]

    def end_turn(self) -> None:
        moved = [0] * len(self.count)
        for v, n in enumerate(self.count):
            if n:
                for w in self.rng.choices([w for w in self.exits[v] if (v, w) not in self.closed] or [v], k=n):
                    moved[w] += 1
        self.count, self.closed = moved, set()
        missing = self.setting.coors - sum(moved)
        self._add_coors(sum(self.rng.random() < self.setting.return_chance for _ in range(missing)))
        income = self.income_rng.randint(*self.setting.energy)
        for team, cave in enumerate(self.cage):
            self.scores[team] += self.count[cave]
            self.count[cave] = 0
            self.energy[team] += income
        self.turn += 1

    def _add_coors(self, coors: int) -> None:
        for _ in range(coors):
            self.count[self.rng.randint(1, self.setting.caves)] += 1

    def may_end_early(self) -> bool:
        return True

    def over(self) -> bool:
        return self.turn >= self.setting.turns

    def figures(self) -> dict[str, float]:
        return {}


class Chaser:
    """Moves its cage to the free cave with the highest expected catch; with `funnels`, also blocks side exits."""

    def __init__(self, world: Roundup, team: int, funnels: bool) -> None:
        self.world, self.team, self.funnels = world, team, funnels
        self.score_before = 0.0

    def __call__(self) -> None:
        world = self.world
        share = [n / len(exits) if n else 0 for n, exits in zip(world.count, world.exits)]
        inflow = [sum(share[u] for u in exits) for exits in world.exits]
        here = world.cage[self.team]
        if self.funnels:
            inflow = [flow + n * (n >= world.price["GRAIN"]) for flow, n in zip(inflow, world.count)]
        if world.scores[self.team] == self.score_before:  # an empty cage: someone else is blocking the way in
            inflow[here] = 0
        self.score_before = world.scores[self.team]
        for cave in sorted(range(1, len(inflow)), key=inflow.__getitem__, reverse=True)[:10]:
            if inflow[cave] <= inflow[here] * (1.4 if self.funnels else 1) or self._try("CAGE", cave):
                break
        if self.funnels and world.cage[self.team]:
            self._funnel(world.cage[self.team])

    def _funnel(self, cage: int) -> None:
        world = self.world
        if world.count[cage] >= world.price["GRAIN"] / 2:
            self._try("GRAIN", cage)
        calls = world.max_calls - 15
        for u in sorted(world.exits[cage], key=lambda u: -world.count[u] / len(world.exits[u])):
            sides = [w for w in world.exits[u] if w != cage]
            spare = world.energy[self.team] - world.price["CAGE"]
            if world.count[u] >= len(world.exits[u]) and len(sides) <= min(calls, spare // world.price["MBLOCK"]):
                calls -= len(sides)
                for w in sides:
                    self._try("MBLOCK", u, w, int(u < w))

    def _try(self, name: str, *arguments: int) -> bool:
        try:
            self.world.operate(self.team, name, *arguments)
        except Refusal:
            return False
        return True


class Besieger:
    """Wants the cave with the most tunnels: takes it whenever it is free, and grenades it for a while from turn 50."""

    def __init__(self, world: Roundup, team: int) -> None:
        self.world, self.team = world, team
        self.hub = max(range(len(world.exits)), key=lambda cave: len(world.exits[cave]))

    def __call__(self) -> None:
        world = self.world
        with contextlib.suppress(Refusal):
            if self.hub not in world.cage:
                world.operate(self.team, "CAGE", self.hub)
            elif world.cage[self.team] != self.hub and 50 <= world.turn < 50 + world.setting.siege:
                world.operate(self.team, "GRENADE", self.hub)


def _act_from_turn(first: int, world: Roundup, act: Callable[[], None]) -> None:
    if world.turn >= first:
        act()


def build(setting: Setting, seed: int, rivals: int, **_: object) -> Roundup:
    world = Roundup(setting, seed, rivals + 1)
    world.rivals = [Chaser(world, team, funnels=team % 2 == 1) for team in range(1, rivals + 1)]
    if setting.siege:  # the rivals sit out three turns, so that the client can take the hub
        late = [Besieger(world, 1), *world.rivals[1:]]
        world.rivals = [partial(_act_from_turn, 3, world, act) for act in late]
    for _turn in range(setting.head_start):
        for act in world.rivals:
            act()
        world.end_turn()
    return world
