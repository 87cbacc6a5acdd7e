"""The part of the model that reads edges. games/jigsaw/solver/ runs the same arithmetic on the exported weights."""

from __future__ import annotations

import math
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from puzzles import OUTSIDE

GRADIENTS, CONDITIONS, WIDTH, FEATURES, CONTEXT, PAIR_WIDTH = 20, 36, 48, 6, 10, 32
# Boxes (depth, reach along the seam) whose means average out JPEG's ringing where a tile is smooth.
BOXES = ((4, 2), (8, 3), (14, 5), (24, 12))
# The last two features are slopes, which the partner sees from the other side.
MIRROR = torch.tensor([1., 1., 1., 1., -1., -1.])[:, None]


@dataclass
class Profiles:
    """Each side's prediction of its partner."""
    features: Tensor  # side, feature, position
    trust: Tensor  # the same shape
    context: Tensor  # side, channel, position; only the pair scorer reads it
    bias: Tensor
    sharpness: Tensor


def _smooth(values: Tensor, reach: int = 3) -> Tensor:
    positions = torch.arange(values.shape[-1])
    window = ((positions[:, None] - positions).abs() <= reach).float()
    return values @ (window / window.sum(0))


def _gradients(plane: Tensor, rows: list[int]) -> Tensor:
    """Steps between the given rows, and the step along the outermost."""
    chosen = plane[:, [OUTSIDE + row for row in rows]]
    return torch.cat([chosen[:, :-1] - chosen[:, 1:], functional.pad(chosen[:, :1].diff(dim=2), (0, 1))], 1)


def squash(values: Tensor, knee: float) -> Tensor:
    return values / (1 + values.abs() / knee)


class EdgeEncoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv1d(GRADIENTS, WIDTH, 5, padding=2)
        self.conditions = nn.Conv1d(CONDITIONS, WIDTH, 1, bias=False)
        self.body = nn.ModuleList(nn.Conv1d(WIDTH, WIDTH, 3, padding=gap, dilation=gap) for gap in (1, 2, 1))
        self.head = nn.Conv1d(WIDTH, 2 * FEATURES + CONTEXT + 2 + 2 * len(BOXES), 1)
        with torch.no_grad():
            self.head.weight.mul_(0.2)

    def forward(self, strips: Tensor, conditions: Tensor) -> Profiles:
        edge = strips[:, :, OUTSIDE]
        luma = _gradients(strips[:, 0], [0, 1, 2, 3, 4, 5])
        chroma = torch.cat([_gradients(strips[:, plane], [0, 1, 2, 4, 6]) for plane in (1, 2)], 1)
        luma_spread = _smooth(luma[:, [0, 1, 5]].abs().mean(1, keepdim=True)) + 0.5
        chroma_spread = _smooth(chroma.abs().mean(1, keepdim=True)) + 0.25
        strangers = torch.cat([strips[:, :, OUTSIDE - 1] - edge, strips[:, :1, 0] - edge[:, :1]], 1)
        gradients = torch.cat([squash(luma / luma_spread, 8), squash(chroma / chroma_spread, 8),
                               squash(strangers / 16, 2)], 1)
        spread = torch.cat([luma_spread, chroma_spread, chroma_spread, luma_spread, luma_spread, chroma_spread], 1)
        boxes = torch.stack([_smooth(strips[:, :, OUTSIDE:OUTSIDE + depth].mean(2), reach) - edge
                             for depth, reach in BOXES], 2)
        levels = [luma_spread.log() / 2, chroma_spread.log() / 2, edge / 64, (edge[:, :1] - 119).clamp(min=0) / 8,
                  squash(boxes / spread[:, :3, None] / 2, 4).flatten(1, 2)]
        hidden = (self.first(gradients) + self.conditions(torch.cat([conditions, *levels], 1))).relu()
        for layer in self.body:
            hidden = hidden + layer(hidden).relu()
        shift, trust, context, whole, luma_gates, chroma_gates = self.head(hidden).split(
            [FEATURES, FEATURES, CONTEXT, 2, len(BOXES), len(BOXES)], 1)
        blend = (boxes * torch.stack([luma_gates, chroma_gates, chroma_gates], 1)).sum(2) / 4
        base = torch.cat([edge + blend, edge[:, :1], torch.zeros_like(edge[:, :2])], 1)
        tile = strips.shape[3]
        bias, sharpness = whole.mean(2).unbind(1)
        return Profiles(base + shift * spread, (squash(2 * trust, 8) - 2).exp() / spread ** 2 / tile, context,
                        4 * bias + 4, 6 * math.sqrt(tile / 28) * squash(sharpness, 2).exp())


def costs(own: Tensor, other: Tensor, trust: Tensor) -> Tensor:
    """The squared differences, weighted by `trust`, between every row of `own` and every row of `other`."""
    return torch.addmm((trust * own * own).sum(1, keepdim=True), torch.cat([-2 * trust * own, trust], 1),
                       torch.cat([other, other * other], 1).T).clamp(min=0)


def one_way(profiles: Profiles) -> Tensor:
    """Each side's score for every other side's edge. The two directions add up to a log-likelihood ratio."""
    features, mirrored = profiles.features, profiles.features.flip(2) * MIRROR
    centre = (features.mean((0, 2), keepdim=True) * (MIRROR > 0)).detach()  # spares float precision
    cost = costs((features - centre).flatten(1), (mirrored - centre).flatten(1), profiles.trust.flatten(1))
    return profiles.bias[:, None] - profiles.sharpness[:, None] * cost.log1p()


class PairScorer(nn.Module):
    """Looks at both sides of a likely seam together, and corrects its score."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv1d(2 * FEATURES + 2 * CONTEXT, PAIR_WIDTH, 3, padding=1)
        self.second = nn.Conv1d(PAIR_WIDTH, PAIR_WIDTH, 3, padding=2, dilation=2)
        self.summary = nn.Linear(PAIR_WIDTH + 2, PAIR_WIDTH)
        self.output = nn.Linear(PAIR_WIDTH, 1)

    def forward(self, profiles: Profiles, first: Tensor, second: Tensor, score: Tensor) -> Tensor:
        def facing(values: Tensor) -> tuple[Tensor, Tensor]:
            return values.index_select(0, first), values.flip(2).index_select(0, second)

        tile = profiles.features.shape[2]
        (own, other), doubts = facing(profiles.features), facing(1 / (profiles.trust * tile))
        gap = squash(3 * (own - other * MIRROR) * (doubts[0] + doubts[1]).rsqrt(), 4)
        hidden = self.first(torch.cat([gap, gap.abs(), *facing(profiles.context)], 1)).relu()
        hidden = hidden + self.second(hidden).relu()
        whole = torch.stack([squash(score / 8, 4), torch.full_like(score, math.log(tile / 28))], 1)
        return 4 * self.output(self.summary(torch.cat([hidden.mean(2), whole], 1)).relu())[:, 0]
