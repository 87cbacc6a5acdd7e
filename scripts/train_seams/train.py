#!/usr/bin/python3
"""Trains the Jigsaw seam model and writes its weights. The build never runs this.

Needs Debian's python3-torch, python3-pil, libopenblas0-openmp, lomiri-wallpapers-16.04, lomiri-wallpapers-20.04 and
mate-backgrounds, and the release build's target seam_decoder.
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

from network import one_way
from pictures import Gallery
from puzzles import Damage, Puzzle, make_puzzle
from seam_model import SeamModel
from soap import STEPS_A_BASIS, Soap
from tile_encoder import Summaries, summarise

RESCORED_SIDES, RESCORED_CANDIDATES = 80, 6


def random_puzzle(gallery: Gallery, rng: random.Random) -> Puzzle:
    tile = rng.choice((28, 28, 28, 32, 32, rng.randint(16, 40), 4 * rng.randint(4, 12), rng.randint(16, 128)))
    quality = rng.choice((0, 0, 75, 75, 75, 90, 90, 90, rng.randint(55, 100), rng.randint(55, 100)))
    grey = rng.random() < 0.06
    damage = Damage(quality, subsampled=quality > 0 and not grey and rng.random() < 0.92, grey=grey)
    across = max(5, round(8 * (28 / tile) ** 0.4))
    return make_puzzle(gallery.picture(across * tile, rng), tile, damage, rng)


def odds_of(scores: Tensor, partners: Tensor) -> Tensor:
    """The log-odds of each side's partners, with a last column for the frame."""
    count = len(partners)
    tiles = torch.arange(count) // 4
    # "No partner" scores its prior odds, which makes the other scores likelihood ratios.
    on_frame = int((partners == count).sum())
    return functional.pad(scores.masked_fill(tiles[:, None] == tiles, -1e4), (0, 1),
                          value=math.log(on_frame * count / (count - on_frame)))


def whole_loss(model: SeamModel, puzzle: Puzzle) -> Tensor:
    """The cross-entropy of finding each side's partner, before the pair scorer and after."""
    profiles, scores = model(puzzle.strips, puzzle.conditions, puzzle.purity)
    odds = odds_of(scores, puzzle.partners)
    scores = odds[:, :-1]
    doubt = 1.05 - scores.detach().softmax(1).amax(1)
    sides = torch.multinomial(doubt.sqrt(), RESCORED_SIDES)
    best, candidates = scores.detach()[sides].topk(RESCORED_CANDIDATES)
    change = model.pair_scorer(profiles, sides.repeat_interleave(RESCORED_CANDIDATES), candidates.flatten(),
                               best.flatten())
    rescored = odds[sides].scatter_add(1, candidates, change.view_as(best))
    plain = functional.cross_entropy(odds, puzzle.partners)
    return plain + functional.cross_entropy(rescored, puzzle.partners[sides]) / 2


@torch.no_grad()
def precompute(model: SeamModel, puzzle: Puzzle) -> tuple[Summaries, Tensor, Tensor]:
    """What the tile encoder needs of a puzzle while the other networks are frozen. Steps are then ten times faster."""
    edges = one_way(model.edge_encoder(puzzle.strips, puzzle.conditions))
    return summarise(puzzle.strips, puzzle.conditions, puzzle.purity), edges.half(), puzzle.partners


def tile_encoder_loss(model: SeamModel, summaries: Summaries, edges: Tensor, partners: Tensor) -> Tensor:
    scores = model.tile_encoder(summaries, edges.float())
    return functional.cross_entropy(odds_of(scores + scores.T, partners), partners)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--steps", type=int, default=10000)
    parser.add_argument("--rate", type=float, default=2.5e-3)
    parser.add_argument("--anneal", action="store_true", help="let the rate fall to nothing")
    parser.add_argument("--likeness", type=int, metavar="PUZZLES", help="train it alone, on so many; 0.8 MB each")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    rng, gallery, model = random.Random(options.seed), Gallery(), SeamModel()
    if options.start:
        model.load(options.start)
    precomputed = [precompute(model, random_puzzle(gallery, rng)) for _ in range(options.likeness or 0)]
    optimiser = Soap(model.parameters())
    began, recent = time.monotonic(), []
    for step in range(1, options.steps + 1):
        left = 1.005 - step / options.steps if options.anneal else 1
        loss = tile_encoder_loss(model, *rng.choice(precomputed)) if precomputed \
            else whole_loss(model, random_puzzle(gallery, rng))
        model.zero_grad(set_to_none=True)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        # The optimiser has no eigenbasis for its first steps.
        optimiser.step(options.rate * min(max(step - STEPS_A_BASIS, 0) / 40, left))
        recent.append(loss.item())
        if step % 200 == 0 or step == options.steps:
            print(step, f"{time.monotonic() - began:.0f} s", f"{np.mean(recent):.3f}", flush=True)
            recent.clear()
            model.export(options.weights)


if __name__ == "__main__":
    main()
