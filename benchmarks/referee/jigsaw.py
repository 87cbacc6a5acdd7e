"""Jigsaw: the rules, and rivals that stand in for other teams' solvers."""

from __future__ import annotations

import random
import statistics
import string
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from puzzle import Cell, Placement, Puzzle, pack, photographs, scramble
from wire import GUEST, Refusal, integers


@dataclass(frozen=True)
class Setting:
    max_calls: int
    flashback: int
    tile: int
    quality: int
    archive: str
    seconds: float = 1
    rounds: int = 5
    pause: int = 3  # turns between rounds


PRESETS = {
    "B1": Setting(30, 100, 32, 90, "rar"),
    "B2": Setting(40, 300, 28, 90, "zip"),
    "B3": Setting(50, 800, 28, 75, "7z"),
}


@dataclass
class Round:
    name: str
    password: str
    puzzle: Puzzle
    unplaced: dict[Cell, Placement]


class Jigsaw:
    """A round lasts at most as many turns as it has tiles: in its last turn an unseen team places all that are left."""

    def __init__(self, setting: Setting, seed: int, teams: int, pictures: Path, archives: Path) -> None:
        self.setting, self.rng = setting, random.Random(seed)
        self.turn, self.seconds, self.max_calls = 0, setting.seconds, setting.max_calls
        chosen = photographs(pictures)
        self.rng.shuffle(chosen)
        self.rounds = [self._prepare(f"picture{i}", p, archives) for i, p in enumerate(chosen[: setting.rounds], 1)]
        self.opens = setting.pause
        self.guesses: dict[int, tuple[Cell, Placement]] = {}
        self.changes: list[list[str]] = []
        self.scores: list[float] = [0.0] * teams
        self.rivals: list[Callable[[], None]] = []
        self.open_turns = self.hits = 0
        self.first_hit: dict[str, int] = {}

    def _prepare(self, name: str, photograph: Path, archives: Path) -> Round:
        password = "".join(self.rng.choices(string.ascii_letters + string.digits, k=16))
        image = archives / f"{name}.jpg"
        puzzle = scramble(photograph, image, self.setting.tile, self.setting.quality, self.rng)
        pack(image, self.setting.archive, password)
        return Round(name, password, puzzle, dict(puzzle.truth))

    def is_open(self) -> bool:
        return bool(self.rounds) and self.turn >= self.opens

    def command(self, team: int, name: str, words: list[str]) -> list[str]:
        if name == "GUESS":
            self._guess(team, *integers(words, 4, 5))
            return []
        if name == "CHANGES":
            return self._changes(*integers(words, 0, 1))
        if name not in ("INFO", "TURN", "POINTS"):
            raise Refusal(2, "unknown command")
        integers(words, 0)
        if name != "INFO":
            return [str(self.turn) if name == "TURN" else f"{self.scores[team]:.3f}"]
        now = self.rounds[0]
        password = now.password if self.is_open() else "[WillShowOnNextTurn]"
        return [f"{now.name} {password} {now.puzzle.columns} {now.puzzle.rows}"]

    def _guess(self, team: int, column: int, row: int, home_column: int, home_row: int, degrees: int = 0) -> None:
        if not {(column, row), (home_column, home_row)} <= self.rounds[0].puzzle.truth.keys():
            raise Refusal(101, "bad coordinates")
        if degrees not in (0, 90, 180, 270):
            raise Refusal(102, "bad rotation angle")
        self.guesses[team] = (column, row), (home_column, home_row, degrees)

    def _changes(self, turn: int | None = None) -> list[str]:
        if turn is not None and turn < 0:
            raise Refusal(103, "bad turn specification")
        turn = self.turn - 1 if turn is None else turn
        if turn >= self.turn:
            raise Refusal(105, "turn hasn't finished yet")
        if turn < max(self.turn - self.setting.flashback, 0):
            raise Refusal(106, "changes not available")
        return self.changes[turn]

    def end_turn(self) -> None:
        now, winners = self.rounds[0], dict[Cell, list[int]]()
        if self.is_open():
            self.open_turns += 1
            for team, (tile, place) in self.guesses.items():
                if now.unplaced.get(tile) == place:
                    winners.setdefault(tile, []).append(team)
            if self.turn - self.opens + 1 >= len(now.puzzle.truth):
                winners = {tile: winners.get(tile, []) for tile in now.unplaced}
        rows = []
        for tile, teams in winners.items():
            rows.append(" ".join(map(str, (*tile, *now.unplaced.pop(tile)))) + f" ({len(teams) or 1})")
            for team in teams:
                self.scores[team] += 1 / len(teams)
            if GUEST in teams:
                self.hits += 1
                self.first_hit.setdefault(now.name, self.turn - self.opens + 1)
        self.changes.append([now.name, str(len(now.unplaced)), str(len(rows)), *rows])
        self.guesses = {}
        self.turn += 1
        if not now.unplaced:
            self.rounds.pop(0)
            self.opens = self.turn + self.setting.pause

    def may_end_early(self) -> bool:
        return GUEST in self.guesses or not self.is_open()

    def over(self) -> bool:
        return not self.rounds

    def figures(self) -> dict[str, float]:
        return {
            "hit_rate": round(self.hits / max(self.open_turns, 1), 4),
            "points_a_turn": round(self.scores[GUEST] / max(self.open_turns, 1), 4),
            "first_hit_turn": statistics.median(self.first_hit.values() or [-1]),
        }


class Solver:
    """Knows the answer after a delay and is right nine times in ten; works in reading order, or at random."""

    def __init__(self, world: Jigsaw, team: int) -> None:
        self.world, self.team = world, team

    def __call__(self) -> None:
        world = self.world
        if world.is_open() and world.turn - world.opens >= 5 * self.team and world.rng.random() < 0.9:
            left = list(world.rounds[0].unplaced.items())
            in_order = min(left, key=lambda item: (item[1][1], item[1][0]))
            world.guesses[self.team] = in_order if self.team % 3 == 0 else world.rng.choice(left)


def build(setting: Setting, seed: int, rivals: int, pictures: Path, archives: Path) -> Jigsaw:
    world = Jigsaw(setting, seed, rivals + 1, pictures, archives)
    world.rivals = [Solver(world, team) for team in range(1, rivals + 1)]
    return world
