#!/usr/bin/python3
"""Trains the Jigsaw seam measure and writes its weights. The build never runs this.

Needs Debian's python3-torch, python3-pil, libopenblas0-openmp, lomiri-wallpapers-16.04, lomiri-wallpapers-20.04 and
mate-backgrounds.
"""

from __future__ import annotations

import argparse
import math
import random
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from network import Network, all_pairs
from pictures import Gallery
from puzzles import Damage, Puzzle, make_puzzle

JUDGED_SIDES, JUDGED_CANDIDATES = 80, 6


def random_puzzle(gallery: Gallery, rng: random.Random) -> Puzzle:
    tile = rng.choice((28, 28, 28, 32, 32, rng.randint(16, 40), 4 * rng.randint(4, 12), rng.randint(16, 128)))
    quality = rng.choice((0, 0, 75, 75, 75, 90, 90, 90, rng.randint(55, 100), rng.randint(55, 100)))
    grey = rng.random() < 0.06
    damage = Damage(quality, subsampled=quality > 0 and not grey and rng.random() < 0.92, grey=grey)
    across = round(10 * (28 / tile) ** 0.4)
    return make_puzzle(gallery.picture(across * tile, rng), tile, damage, rng)


def losses(network: Network, puzzle: Puzzle) -> tuple[Tensor, Tensor]:
    """The cross-entropy of finding each side's partner, and what the judge changes in it."""
    profiles = network.encoder(puzzle.strips, puzzle.conditions)
    count = len(puzzle.partners)
    tiles = torch.arange(count) // 4
    scores = all_pairs(profiles).masked_fill(tiles[:, None] == tiles, -1e4)
    # "No partner" scores its prior odds, which makes the other scores likelihood ratios.
    on_frame = int((puzzle.partners == count).sum())
    odds = functional.pad(scores, (0, 1), value=math.log(on_frame * count / (count - on_frame)))
    plain = functional.cross_entropy(odds, puzzle.partners, reduction="none")

    doubt = 1.05 - scores.detach().softmax(1).amax(1)
    sides = torch.multinomial(doubt.sqrt(), JUDGED_SIDES)
    best, candidates = scores.detach()[sides].topk(JUDGED_CANDIDATES)
    change = network.judge(profiles, sides.repeat_interleave(JUDGED_CANDIDATES), candidates.flatten(), best.flatten())
    judged = odds[sides].scatter_add(1, candidates, change.view_as(best))
    return plain.mean(), functional.cross_entropy(judged, puzzle.partners[sides])


def export(network: Network, path: Path) -> None:
    """Little-endian floats, layer by layer: weights as [tap][input][output], then the bias."""
    arrays = [weights.detach().numpy().T.ravel() for weights in network.parameters()]
    path.write_bytes(np.concatenate(arrays).astype("<f4").tobytes())


def load(network: Network, path: Path) -> None:
    values = torch.from_numpy(np.fromfile(path, "<f4"))
    parameters = list(network.parameters())
    for weights, part in zip(parameters, values.split([weights.numel() for weights in parameters])):
        weights.data = torch.from_numpy(part.numpy().reshape(weights.shape[::-1]).T.copy())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--steps", type=int, default=10000)
    parser.add_argument("--rate", type=float, default=2.5e-3)
    parser.add_argument("--anneal", action="store_true", help="let the rate fall to nothing")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    rng, gallery, network = random.Random(options.seed), Gallery(), Network()
    if options.start:
        load(network, options.start)
    optimiser = torch.optim.AdamW(network.parameters(), options.rate, betas=(0.9, 0.99), weight_decay=0.02)
    began, recent = time.monotonic(), []
    for step in range(1, options.steps + 1):
        left = 1.005 - step / options.steps if options.anneal else 1
        optimiser.param_groups[0]["lr"] = options.rate * min(step / 100, left)
        plain, judged = losses(network, random_puzzle(gallery, rng))
        optimiser.zero_grad()
        (plain + judged / 2).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        recent.append((plain.item(), judged.item()))
        if step % 200 == 0 or step == options.steps:
            print(step, f"{time.monotonic() - began:.0f} s", np.mean(recent, 0).round(3), flush=True)
            recent.clear()
            export(network, options.weights)


if __name__ == "__main__":
    main()
