#!/usr/bin/env python3
"""A starter bot for Jigsaw: it guesses the tile whose edges best fit the tiles that are placed. Needs Pillow and 7z.

usage: BEETLEDECK_PASSWORD=... jigsaw_bot.py HOST PORT LOGIN [ARCHIVES] [samples=N]
"""

import io
import math
import shutil
import subprocess
import sys
from functools import cached_property
from pathlib import Path

from PIL import Image

from client import Server, archives, draw, number, run

SAMPLES = number("samples", 4)  # how many colours along an edge are compared
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # to the neighbours: above, right, below, left
SEVEN_ZIP = shutil.which("7z") or shutil.which("7zz") or sys.exit("Put 7-Zip's 7z or 7zz on the PATH.")

Place = tuple[int, int]  # column and row, from 1
Edge = tuple[float, ...]  # the colours along it
Guess = tuple[Place, Place, int]  # a tile, its cell and its clockwise rotation in degrees


def edges_of(tile: Image.Image) -> list[Edge]:
    """Returns the tile's four edges, in the order of STEPS."""
    side = tile.width
    boxes = [(0, 0, side, 1), (side - 1, 0, side, side), (0, side - 1, side, side), (0, 0, 1, side)]
    sizes = [(SAMPLES, 1), (1, SAMPLES)] * 2
    return [tuple(map(float, tile.crop(box).resize(size).tobytes())) for box, size in zip(boxes, sizes)]


class Puzzle:
    def __init__(self, archive: Path, password: str, columns: int, rows: int) -> None:
        # Python's zipfile cannot open a contest's archives, which are encrypted with AES.
        unpacked = subprocess.check_output([SEVEN_ZIP, "x", "-so", archive.resolve()], input=password.encode())
        picture = Image.open(io.BytesIO(unpacked)).convert("RGB")
        side = picture.width // columns
        self.cells = [(column, row) for column in range(1, columns + 1) for row in range(1, rows + 1)]
        self.loose: dict[tuple[Place, int], list[Edge]] = {}
        for column, row in self.cells:
            tile = picture.crop(((column - 1) * side, (row - 1) * side, column * side, row * side))
            for degrees in (0, 90, 180, 270):
                self.loose[(column, row), degrees] = edges_of(tile.rotate(-degrees))
        self.placed: dict[Place, list[Edge]] = {}
        self.tried: set[Guess] = set()
        self.first_unread_turn = 0

    def place(self, tile: Place, cell: Place, degrees: int) -> None:
        if (tile, degrees) in self.loose:
            self.placed[cell] = self.loose[tile, degrees]
            self.loose = {key: edges for key, edges in self.loose.items() if key[0] != tile}

    def edges_around(self, cell: Place) -> list[tuple[int, Edge]]:
        neighbours = [(cell[0] + across, cell[1] + down) for across, down in STEPS]
        return [(side, self.placed[near][side - 2]) for side, near in enumerate(neighbours) if near in self.placed]

    @cached_property
    def corners(self) -> list[Guess]:
        """Guesses for the bottom right corner, the likeliest first: no tile fits below it or to its right."""
        below = {(tile, degrees): min(math.dist(edges[2], its[0]) for (other, _), its in self.loose.items()
                                      if other != tile) for (tile, degrees), edges in self.loose.items()}
        ranked = sorted(below, key=lambda key: -below[key] * below[key[0], (key[1] + 90) % 360])
        return [(tile, self.cells[-1], degrees) for tile, degrees in ranked]

    def best_guess(self) -> Guess | None:
        """Picks the best tile for the free cell with the most placed neighbours."""
        if not self.placed:
            return next((guess for guess in self.corners if guess not in self.tried), None)
        free = [cell for cell in self.cells if cell not in self.placed]
        for cell in sorted(free, key=lambda cell: -len(self.edges_around(cell))):
            around = self.edges_around(cell)
            misfits = [(sum(math.dist(edges[side], edge) for side, edge in around), (tile, cell, degrees))
                       for (tile, degrees), edges in self.loose.items() if (tile, cell, degrees) not in self.tried]
            if misfits:
                return min(misfits)[1]
        return None


puzzles: dict[str, Puzzle] = {}  # by the round's name; they outlast a lost connection


def read_changes(server: Server, name: str, puzzle: Puzzle) -> None:
    """Places the tiles that any team has placed since the last call, up to 20 turns ago."""
    now = int(server.query("TURN"))
    for turn in range(max(puzzle.first_unread_turn, now - 20), now):
        puzzle.first_unread_turn = turn + 1
        changed = server.query("CHANGES", turn)
        server.line()  # skips the number of tiles left
        for line in [server.line() for _ in range(int(server.line()))]:
            kp, wp, korg, worg, degrees = map(int, line.split()[:5])
            if changed == name:
                puzzle.place((kp, wp), (korg, worg), degrees)


def play(server: Server) -> None:
    while True:
        with server.turn():
            name, password, columns, rows = server.query("INFO").split()
            if password == "[WillShowOnNextTurn]":
                continue
            if name not in puzzles:
                archive = next((file for file in Path(archives()).rglob("*") if file.stem == name), None)
                if not archive:
                    print(f"Put the archive {name}.zip in {Path(archives()).resolve()}.", file=sys.stderr)
                    continue
                puzzles[name] = Puzzle(archive, password, int(columns), int(rows))
            puzzle = puzzles[name]
            read_changes(server, name, puzzle)
            draw("chart", "placed", len(puzzle.placed))
            if guess := puzzle.best_guess():
                tile, cell, degrees = guess
                puzzle.tried.add(guess)
                draw("colour", "tile:{},{}".format(*tile), "gold")
                draw("label", "{},{}".format(*cell), "next")
                server.ask("GUESS", *tile, *cell, degrees)


if __name__ == "__main__":
    run(play, __doc__)
