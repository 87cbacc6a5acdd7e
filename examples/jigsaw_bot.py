#!/usr/bin/env python3
"""A starter bot for Jigsaw: it guesses the tile whose edges best fit the tiles that are placed. Needs Pillow and 7z.

usage: BEETLEDECK_PASSWORD=... jigsaw_bot.py HOST PORT LOGIN [ARCHIVES] [samples=N]
"""

import io
import math
import shutil
import subprocess
import sys
from collections.abc import Generator, Iterator
from heapq import nlargest, nsmallest
from pathlib import Path
from random import Random

from PIL import Image
from client import Server, archives, draw, number, run

SAMPLES = number("samples", 16)  # how many colours along an edge are compared
SEVEN_ZIP = (shutil.which("7z") or shutil.which("7zz") or shutil.which(r"C:\Program Files\7-Zip\7z.exe")
             or sys.exit("Install 7-Zip, with its 7z or 7zz on the PATH."))
Place = tuple[int, int]  # column and row, from 1
Piece = tuple[Place, int]  # a tile and its clockwise rotation in degrees
puzzles: dict[str, "Puzzle"] = {}  # by the round's name; they outlast a lost connection
random = Random(1)  # seeded, so that a match in the arena can be repeated


def edge_of(tile: Image.Image, side: int) -> tuple[float, ...]:
    """Reads side 0 to 3, clockwise from the top. JPEG smears colour between tiles, so colour is read one pixel in."""
    rows = tile.rotate(90 * side).crop((0, 0, tile.width, 2)).resize((SAMPLES, 2)).tobytes()
    outer, inner, step = rows[:3 * SAMPLES], rows[3 * SAMPLES:], 1 if side < 2 else -1  # facing sides run the same way
    return (*(light / 2 for light in outer[::3][::step]), *map(float, inner[1::3][::step] + inner[2::3][::step]))


def beside(cell: Place) -> list[Place]:
    return [(cell[0] + across, cell[1] + down) for across, down in [(0, -1), (1, 0), (0, 1), (-1, 0)]]


class Puzzle:
    def __init__(self, archive: Path, password: str, columns: int, rows: int) -> None:
        # Python's zipfile cannot open a contest's archives, which are encrypted with AES.
        unpacked = subprocess.check_output([SEVEN_ZIP, "x", "-so", archive.resolve()], input=password.encode())
        picture = Image.open(io.BytesIO(unpacked)).convert("YCbCr")
        size = picture.width // columns
        self.cells = [(column, row) for column in range(1, columns + 1) for row in range(1, rows + 1)]
        tiles = {(x, y): picture.crop(((x - 1) * size, (y - 1) * size, x * size, y * size)) for x, y in self.cells}
        self.edges = {(at, angle): [edge_of(tile.rotate(-angle), side) for side in range(4)]
                      for at, tile in tiles.items() for angle in (0, 90, 180, 270)}
        self.placed: dict[Place, Piece] = {}
        self.tried: set[tuple[Place, Piece]] = set()
        self.openings = self.opening_guesses(columns, rows)
        self.first_unread_turn = 0

    def misfits(self, cell: Place, layout: dict[Place, Piece]) -> list[tuple[float, Piece]]:
        """Says how badly each piece that the layout has not used would fit in the cell."""
        used = {tile for tile, _ in layout.values()}
        loose = {piece: edges for piece, edges in self.edges.items() if piece[0] not in used}
        around = [(side, self.edges[layout[at]][side - 2]) for side, at in enumerate(beside(cell)) if at in layout]
        gaps = [[math.dist(edges[side], edge) for edges in loose.values()] for side, edge in around]
        return list(zip(map(sum, zip(*gaps)), loose))

    def assemble(self, slack: int) -> Generator[None, None, dict[Place, Piece]]:
        """Grows a picture from a random tile, clearest choice first. Misfits below `slack` count as about equal."""
        layout: dict[Place, Piece] = {}
        offers = {(0, 0): (0.0, (random.choice(self.cells), 0))}
        while True:
            cell = min(offers, key=lambda cell: offers[cell])
            layout[cell] = piece = offers.pop(cell)[1]
            if len(layout) == len(self.cells):
                return layout
            if len(layout) % 200 == 0:
                yield None  # passes the turn, because the arena stops a bot that thinks for ten seconds
            for at in {*beside(cell), *(at for at in offers if offers[at][1][0] == piece[0])} - set(layout):
                (best, choice), (second, _) = nsmallest(2, self.misfits(at, layout))
                offers[at] = (best + slack) / (second + slack), choice

    def opening_guesses(self, columns: int, rows: int) -> Iterator[tuple[Place, Piece] | None]:
        """Assembles a picture, tests the six rotations and shifts that best fit the frame, and starts again."""
        while True:
            layout, poses = (yield from self.assemble(random.choice([1, 4, 10]))), []  # no slack suits every picture
            for _ in range(4):
                mid_x, mid_y = (sum(axis) // len(layout) for axis in zip(*layout))  # the middle must be in the frame
                layout = {(mid_y - y, x - mid_x): (at, (angle + 90) % 360) for (x, y), (at, angle) in layout.items()}
                poses += nlargest(6, ([((x + a, y + b), piece) for (x, y), piece in layout.items()
                                       if 0 < x + a <= columns and 0 < y + b <= rows] for a, b in self.cells), key=len)
            yield from (random.choice(pose) for pose in nlargest(6, poses, key=len))

    def best_guess(self) -> tuple[Place, Piece] | None:
        """Picks the best tile for the free cell with the most placed neighbours."""
        if not self.placed:
            return next(self.openings)
        for cell in sorted({*self.cells} - {*self.placed}, key=lambda at: -len(self.placed.keys() & beside(at))):
            if untried := [pair for pair in self.misfits(cell, self.placed) if (cell, pair[1]) not in self.tried]:
                return cell, min(untried)[1]
        return None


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
                puzzle.placed[korg, worg] = (kp, wp), degrees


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
            read_changes(server, name, puzzle := puzzles[name])
            draw("chart", "placed", len(puzzle.placed))
            if guess := puzzle.best_guess():
                cell, (tile, degrees) = guess
                puzzle.tried.add(guess)
                draw("colour", "tile:{},{}".format(*tile), "gold")
                draw("label", "{},{}".format(*cell), "next")
                server.ask("GUESS", *tile, *cell, degrees)


if __name__ == "__main__":
    run(play, __doc__)
