#!/usr/bin/python3
"""Runs the shipped weights on small made-up images, and writes what the C++ network must compute from them too.

Needs Debian's python3-torch and python3-pil. Run it after training, and commit the result.
"""

from __future__ import annotations

import argparse
import json
from pathlib import Path

import numpy as np
import torch

from puzzles import Damage, conditions_of, cut_strips, purity_of, quantisation_tables
from seam_model import SeamModel

ROOT = Path(__file__).resolve().parents[2]
COLUMNS, ROWS = 2, 2
# Tiles shallower and deeper than a strip, and on and off JPEG's blocks.
CASES = {
    "lossless": (16, Damage(0, subsampled=False, grey=False)),
    "subsampled": (27, Damage(75, subsampled=True, grey=False)),
    "grey": (20, Damage(90, subsampled=False, grey=True)),
}


def paint(tile: int, grey: bool) -> np.ndarray:
    """Luma and chroma bytes as [plane][y][x]: waves that run on across the tiles, under a little noise."""
    rng = np.random.RandomState(tile)
    y, x = np.mgrid[0:ROWS * tile, 0:COLUMNS * tile]
    planes = [128 + height * np.sin(x * rng.uniform(0.05, 0.2) + y * rng.uniform(-0.2, 0.2)) + rng.normal(0, 2, x.shape)
              for height in (128, 30, 20)]
    if grey:
        planes[1:] = [np.full(x.shape, 128)] * 2
    return np.stack(planes).round().clip(0, 255).astype(np.uint8)


def numbers(values: torch.Tensor) -> list[float]:
    return [float(f"{value:.6g}") for value in values.flatten().tolist()]


def compute(model: SeamModel, tile: int, damage: Damage) -> dict[str, object]:
    planes = paint(tile, damage.grey)
    strips, across, along = cut_strips(planes.astype(np.float32) - 128, tile)
    profiles, scores = model(torch.from_numpy(strips), conditions_of(across, along, damage),
                             purity_of(across, along, damage))
    first, second = torch.cartesian_prod(torch.arange(len(scores)), torch.arange(len(scores))).unbind(1)
    side = 1
    return {
        "columns": COLUMNS, "rows": ROWS, "tile": tile, "subsampled": damage.subsampled, "grey": damage.grey,
        "quantisationStep": float(quantisation_tables(damage.quality)[0][:4, :4].mean()) if damage.quality else 0,
        "pixels": planes.transpose(1, 2, 0).tobytes().hex(),
        "side": side, "features": numbers(profiles.features[side]), "trust": numbers(profiles.trust[side]),
        "scores": numbers(scores), "corrections": numbers(model.pair_scorer(profiles, first, second, scores.flatten())),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", type=Path, default=ROOT / "resources/jigsaw/seam_weights.bin")
    parser.add_argument("--out", type=Path, default=ROOT / "tests/games/jigsaw/solver/seams/golden.json")
    options = parser.parse_args()

    torch.set_num_threads(1)
    model = SeamModel()
    model.load(options.weights)
    with torch.no_grad():
        lines = [f'"{name}": {json.dumps(compute(model, *case))}' for name, case in CASES.items()]
    options.out.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
