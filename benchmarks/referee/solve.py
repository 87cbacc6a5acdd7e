#!/usr/bin/python3
"""Scores `beetledeck-cli solve` on a folder of photographs and prints the means as one line of JSON."""

from __future__ import annotations

import argparse
import json
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from puzzle import accuracy, photographs, scramble


def measure(cli: str, pictures: list[Path], tile: int, quality: int, seed: int) -> dict[str, float]:
    rng, rows = random.Random(seed), []
    for photograph in pictures:
        with tempfile.TemporaryDirectory() as folder:
            image = Path(folder) / ("puzzle.jpg" if quality else "puzzle.png")
            puzzle = scramble(photograph, image, tile, quality, rng)
            began = time.monotonic()
            command = [cli, "solve", str(image), "--grid", f"{puzzle.columns}x{puzzle.rows}"]
            lines = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
            seconds = time.monotonic() - began
        numbers = [[int(word) for word in line.split()[:5]] for line in lines]
        direct, neighbour = accuracy(puzzle, {(a, b): (c, r, degrees) for a, b, c, r, degrees in numbers})
        print(f"{photograph.name}: direct {direct:.3f} neighbour {neighbour:.3f} {seconds:.2f} s", file=sys.stderr)
        rows.append((direct, neighbour, seconds))
    return {
        "pictures": len(rows),
        "direct": round(statistics.mean(row[0] for row in rows), 4),
        "neighbour": round(statistics.mean(row[1] for row in rows), 4),
        "perfect": sum(row[0] == 1 for row in rows),
        "median_s": round(statistics.median(row[2] for row in rows), 3),
        "peak_mb": resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", type=Path)
    parser.add_argument("--cli", required=True, help="path of beetledeck-cli")
    parser.add_argument("--tile", type=int, default=28)
    parser.add_argument("--quality", type=int, default=90, help="of the JPEG; 0 for no loss")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(json.dumps(measure(options.cli, photographs(options.pictures), options.tile, options.quality, options.seed)))
