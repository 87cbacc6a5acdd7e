"""Shuffles a picture, damages it as JPEG does, and cuts out the strips that the network reads."""

from __future__ import annotations

import ctypes
import functools
import io
import math
import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from PIL import Image

INSIDE, OUTSIDE = 24, 2  # rows of a strip within its tile, and beyond it in the shuffled image
TO_YCBCR = np.array([[0.299, 0.587, 0.114], [-0.168736, -0.331264, 0.5], [0.5, -0.418688, -0.081312]], np.float32)
DECODER = Path(__file__).resolve().parents[2] / "build/release/benchmarks/libseam_decoder.so"


@dataclass
class Damage:
    quality: int  # 0 for none
    subsampled: bool
    grey: bool


@dataclass
class Puzzle:
    strips: torch.Tensor  # side, plane, row (from the outermost), position (clockwise)
    conditions: torch.Tensor  # side, condition, position
    purity: torch.Tensor  # side, plane, row (from the tile's edge), position
    partners: torch.Tensor  # by side; a side on the frame has the total number of sides instead


@functools.cache
def quantisation_tables(quality: int) -> list[np.ndarray]:
    file = io.BytesIO()
    Image.new("RGB", (8, 8)).save(file, "JPEG", quality=quality)
    return [np.array(table, np.float32).reshape(8, 8) for table in Image.open(file).quantization.values()]


def make_puzzle(picture: np.ndarray, tile: int, damage: Damage, rng: random.Random) -> Puzzle:
    rows, columns = picture.shape[0] // tile, picture.shape[1] // tile
    homes = rng.sample(range(rows * columns), rows * columns)
    turns = [rng.randrange(4) for _ in homes]
    tiles = picture[:rows * tile, :columns * tile].reshape(rows, tile, columns, tile, 3).swapaxes(1, 2)
    shuffled = np.stack([np.rot90(tiles[divmod(home, columns)], turn) for home, turn in zip(homes, turns)])
    shuffled = shuffled.reshape(rows, columns, tile, tile, 3).swapaxes(1, 2).reshape(rows * tile, columns * tile, 3)
    planes = _compressed(shuffled, tile, damage) if damage.quality else _lossless(shuffled, damage.grey)
    strips, across, along = cut_strips(planes, tile)
    return Puzzle(torch.from_numpy(strips), conditions_of(across, along, damage), purity_of(across, along, damage),
                  _partners(homes, turns, columns))


def _lossless(image: np.ndarray, grey: bool) -> np.ndarray:
    planes = np.einsum("pc,yxc->pyx", TO_YCBCR, image.astype(np.float32), optimize=True)
    planes[0] -= 128
    if grey:
        planes[0], planes[1:] = planes[0].round(), 0
    return planes


def _compressed(image: np.ndarray, tile: int, damage: Damage) -> np.ndarray:
    """Saved as a JPEG, and restored by the solver's own decoder."""
    file = io.BytesIO()
    Image.fromarray(image).convert("L" if damage.grey else "RGB").save(
        file, "JPEG", quality=damage.quality, subsampling=2 * damage.subsampled)
    pixels = np.empty(image.shape, np.float32)
    ctypes.CDLL(str(DECODER)).decodePuzzle(file.getvalue(), file.tell(), image.shape[1] // tile, len(image) // tile,
                                           ctypes.c_void_p(pixels.ctypes.data))
    return pixels.transpose(2, 0, 1)


def cut_strips(planes: np.ndarray, tile: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The strips; then the image coordinates of each seam and of its positions, signed to grow inwards and along."""
    _, height, width = planes.shape
    top, left = (grid.reshape(-1, 1, 1) for grid in np.mgrid[0:height:tile, 0:width:tile])
    row, position = np.mgrid[-OUTSIDE:min(INSIDE, tile), 0:tile]
    last = tile - 1
    y = np.stack([top + row, top + position, top + last - row, top + last - position], 1).reshape(-1, *row.shape)
    x = np.stack([left + position, left + last - row, left + last - position, left + row], 1).reshape(y.shape)
    strips = planes.reshape(3, -1).take(y.clip(0, height - 1) * width + x.clip(0, width - 1), 1).swapaxes(0, 1)
    across = np.stack([top, -left - tile, -top - tile, left], 1).reshape(-1, 1)
    along = np.stack([left, top, -left - tile, -top - tile], 1).reshape(-1, 1) + np.arange(tile)
    return strips, across, along


def conditions_of(across: np.ndarray, along: np.ndarray, damage: Damage) -> torch.Tensor:
    """What the file says of the damage at each position: how coarse it is, and where JPEG's blocks lie."""
    lossy, tile = damage.quality > 0, along.shape[1]
    block = 16 if damage.subsampled else 8
    coarseness = math.log(quantisation_tables(damage.quality)[0][:4, :4].mean()) / 2 if lossy else 0
    phases = [across % 8 == 0, across % block == 0, (across % 2 == 1) & damage.subsampled,
              np.sin(across * math.tau / 8), np.cos(across * math.tau / block), np.sin(across * math.tau / block),
              along % 8 == 0, along % 8 == 7, (along % 2 == 1) & damage.subsampled,
              np.cos((along + 0.5) * math.tau / block), np.sin((along + 0.5) * math.tau / block)]
    position = np.arange(tile)
    general = [not lossy, coarseness, lossy and damage.subsampled, damage.grey, math.log(tile / 28),
               position == 0, position == tile - 1]
    conditions = np.empty((len(along), len(phases) + len(general), tile), np.float32)
    for index, condition in enumerate([phase * lossy for phase in phases] + general):
        conditions[:, index] = condition
    return torch.from_numpy(conditions)


def purity_of(across: np.ndarray, along: np.ndarray, damage: Damage) -> torch.Tensor:
    """The weight of each pixel: 1 if JPEG's block lies wholly in its tile, and little if another tile shares it."""
    tile = along.shape[1]

    def weights(start: np.ndarray, block: int) -> np.ndarray:
        first = (start + np.arange(tile)) // block * block
        return np.where((first >= start) & (first + block <= start + tile), 1, 0.05).astype(np.float32)

    blocks = [8] + 2 * [16 if damage.subsampled else 8] if damage.quality else [1, 1, 1]
    return torch.from_numpy(np.stack([weights(across, block)[:, :INSIDE, None] * weights(along[:, :1], block)[:, None]
                                      for block in blocks], 1))


def _partners(homes: list[int], turns: list[int], columns: int) -> torch.Tensor:
    sides = np.empty((len(homes), 4), np.int64)  # by home cell and the direction faced there
    sides[homes] = 4 * np.arange(len(homes))[:, None] + (np.arange(4) - np.array(turns)[:, None]) % 4
    sides = sides.reshape(-1, columns, 4)
    partners = np.full(sides.size, sides.size)
    for first, second in ((sides[:-1, :, 2], sides[1:, :, 0]), (sides[:, :-1, 1], sides[:, 1:, 3])):
        partners[first], partners[second] = second, first
    return torch.from_numpy(partners)
