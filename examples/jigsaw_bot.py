#!/usr/bin/env python3
"""A starter bot for Jigsaw: it guesses the tile whose edges best fit the tiles that are placed. Needs Pillow and 7z.

usage: BEETLEDECK_PASSWORD=... jigsaw_bot.py HOST PORT LOGIN ARCHIVES
"""

import io
import math
import subprocess
from pathlib import Path

from PIL import Image

from client import Server, draw, run

SAMPLES = 1  # how many colours along an edge are compared
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # to the neighbours: above, right, below, left

Place = tuple[int, int]  # column and row, from 1
Guess = tuple[Place, Place, int]  # a tile, its cell and its clockwise rotation in degrees


def edges_of(tile: Image.Image) -> list[bytes]:
    """Returns the colours along each of the tile's four edges, in the order of STEPS."""
    side = tile.width
    boxes = [(0, 0, side, 1), (side - 1, 0, side, side), (0, side - 1, side, side), (0, 0, 1, side)]
    return [tile.crop(box).resize(size).tobytes() for box, size in zip(boxes, [(SAMPLES, 1), (1, SAMPLES)] * 2)]


class Puzzle:
    def __init__(self, archive: Path, password: str, columns: int, rows: int) -> None:
        unpacked = subprocess.run(["7z", "x", "-so", archive], input=password.encode(), capture_output=True, check=True)
        picture = Image.open(io.BytesIO(unpacked.stdout)).convert("RGB")
        side = picture.width // columns
        self.cells = [(column, row) for column in range(1, columns + 1) for row in range(1, rows + 1)]
        self.loose: dict[tuple[Place, int], list[bytes]] = {}
        for column, row in self.cells:
            tile = picture.crop(((column - 1) * side, (row - 1) * side, column * side, row * side))
            for degrees in (0, 90, 180, 270):
                self.loose[(column, row), degrees] = edges_of(tile.rotate(-degrees))
        self.placed: dict[Place, list[bytes]] = {}
        self.tried: set[Guess] = set()

    def place(self, tile: Place, cell: Place, degrees: int) -> None:
        if (tile, degrees) in self.loose:
            self.placed[cell] = self.loose[tile, degrees]
            self.loose = {key: edges for key, edges in self.loose.items() if key[0] != tile}

    def edges_around(self, cell: Place) -> list[tuple[int, bytes]]:
        neighbours = [(cell[0] + across, cell[1] + down) for across, down in STEPS]
        return [(side, self.placed[near][side - 2]) for side, near in enumerate(neighbours) if near in self.placed]

    def best_guess(self) -> Guess | None:
        """Picks the best tile for the free cell with the most placed neighbours. With no tile placed, any will do."""
        free = [cell for cell in self.cells if cell not in self.placed]
        for cell in sorted(free, key=lambda cell: -len(self.edges_around(cell))):
            around = self.edges_around(cell)
            misfits = [(sum(math.dist(edges[side], edge) for side, edge in around), (tile, cell, degrees))
                       for (tile, degrees), edges in self.loose.items() if (tile, cell, degrees) not in self.tried]
            if misfits:
                return min(misfits)[1]
        return None


def read_changes(server: Server, name: str, puzzle: Puzzle) -> None:
    changed = server.query("CHANGES")
    server.line()  # skips the number of tiles left
    for line in [server.line() for _ in range(int(server.line()))]:
        kp, wp, korg, worg, degrees = map(int, line.split()[:5])
        if changed == name:
            puzzle.place((kp, wp), (korg, worg), degrees)


def play(server: Server, archives: str) -> None:
    puzzles: dict[str, Puzzle] = {}
    while True:
        with server.turn():
            name, password, columns, rows = server.query("INFO").split()
            if password == "[WillShowOnNextTurn]":
                continue
            if name not in puzzles:
                archive = Path(archives, f"{name}.zip")
                archive = archive if archive.exists() else archive.with_suffix(".rar")
                puzzles = {name: Puzzle(archive, password, int(columns), int(rows))}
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
    run(play, __doc__, extras=1)
