"""The part of the model that compares two tiles as wholes: how their colours run on, and their textures."""

from __future__ import annotations

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from network import costs, squash
from puzzles import OUTSIDE

BANDS, PARTS, WIDTH, VALUES = 6, 7, 192, 12
# The steps (inwards, along) over which luma's changes are measured.
STEPS = ((1, 0), (0, 1), (1, 1), (1, -1), (2, 0), (0, 2), (3, 3), (3, -3))
INPUTS = 3 * BANDS * PARTS + 2 * (len(STEPS) + 2) + 15 + 18
# Of the colour's values and of the texture's, those that a partner sees negated come last.
COLOUR_MIRROR, TEXTURE_MIRROR = torch.tensor([1.] * 6 + [-1.] * 6), torch.tensor([1.] * 10 + [-1.] * 2)


@dataclass
class Summaries:
    inputs: Tensor  # side, input
    colour: Tensor  # side, value: what the network only corrects
    spreads: Tensor  # the same shape
    texture: Tensor


def _pooling(length: int, count: int) -> Tensor:
    member = (torch.arange(length)[:, None] * count // length == torch.arange(count)).float()
    return member / member.sum(0)


def _texture(luma: Tensor) -> Tensor:
    def changes(inwards: int, along: int) -> Tensor:
        rows, first, last = luma.shape[1] - inwards, max(-along, 0), luma.shape[2] - max(along, 0)
        return (luma[:, inwards:, first + along:last + along] - luma[:, :rows, first:last]).flatten(1)

    sizes = [(changes(*step).abs().mean(1) + 0.1).log() for step in STEPS]
    # Light from one side makes changes steeper one way than the other.
    leans = [4 * (change * change.abs()).mean(1) / (change.square().mean(1) + 1)
             for change in (changes(1, 0), changes(0, 1))]
    return torch.stack(sizes + leans, 1)


def summarise(strips: Tensor, conditions: Tensor, purity: Tensor) -> Summaries:
    pixels = strips[:, :, OUTSIDE:]
    depth, tile = pixels.shape[2:]
    pure = (pixels * purity).sum((2, 3)) / purity.sum((2, 3))
    offsets = pixels - pure[..., None, None]
    spreads = (offsets.abs() * purity).sum((2, 3)) / purity.sum((2, 3)) + 0.5
    shifts = offsets.mean((2, 3))
    moments = (offsets * offsets[:, :1]).mean((2, 3))
    palette = moments[:, 1:] / (moments[:, :1] + 1)
    skew = (offsets[:, :1] * offsets[:, :1].abs()).mean((2, 3)) / (moments[:, :1] + 1)
    cells = (_pooling(depth, BANDS).T @ offsets @ _pooling(tile, PARTS)).flatten(2)
    near, far = _texture(pixels[:, 0, :depth // 2]), _texture(pixels[:, 0, depth // 2:])
    inputs = [squash(cells / spreads[..., None], 8).flatten(1) / 2, near, far, pure / 64, spreads.log(),
              squash(shifts / spreads, 4), squash(4 * palette, 4), 2 * skew, (moments.abs() + 1).log() / 2,
              conditions[:, :, 0]]
    texture = torch.cat([(near + far)[:, :len(STEPS)] / 2, squash(4 * palette, 4)], 1)
    return Summaries(torch.cat(inputs, 1), functional.pad(torch.cat([pure, pure + shifts], 1), (0, 6)),
                     spreads.repeat(1, VALUES // 3), functional.pad(texture, (0, 2)))


class TileEncoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(INPUTS, WIDTH)
        self.body = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(2))
        self.head = nn.Linear(WIDTH, 4 * VALUES + 4)
        with torch.no_grad():
            self.head.weight.mul_(0.2)

    def forward(self, summaries: Summaries, edges: Tensor) -> Tensor:
        """`edges` holds each side's score for every other side. The result adds the whole tiles' scores to it."""
        hidden = self.first(summaries.inputs)
        for layer in self.body:
            hidden = hidden + layer(hidden).relu()
        colour, texture, colour_trust, texture_trust, whole = self.head(hidden).split([VALUES] * 4 + [4], 1)
        edge_weight, bias, colour_sharpness, texture_sharpness = whole[..., None].unbind(1)

        def doubt(values: Tensor, mirror: Tensor, trust: Tensor, scale: Tensor | float, sharpness: Tensor) -> Tensor:
            weights = (squash(2 * trust, 8) - 1).exp() / scale
            # Single precision would lose the tiny differences between tiles of sky in the squares.
            cost = costs(values.double(), (values * mirror).double(), weights.double())
            return squash(2 * sharpness, 4).exp() / 2 * cost.float().log1p()

        return edges * squash(edge_weight, 2).exp() + 4 * bias + 2 \
            - doubt(summaries.colour + colour * summaries.spreads, COLOUR_MIRROR, colour_trust,
                    summaries.spreads.square(), colour_sharpness) \
            - doubt(summaries.texture + texture, TEXTURE_MIRROR, texture_trust, 1, texture_sharpness)
