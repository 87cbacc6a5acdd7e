"""The whole seam measure, and its file of weights."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from likeness import Likeness, summarise
from network import Encoder, Judge, Profiles, one_way


class Measure(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder, self.judge, self.likeness = Encoder(), Judge(), Likeness()

    def forward(self, strips: Tensor, conditions: Tensor, purity: Tensor) -> tuple[Profiles, Tensor]:
        """The edges' profiles, and the log-likelihood ratio of every pair of sides."""
        profiles = self.encoder(strips, conditions)
        scores = self.likeness(summarise(strips, conditions, purity), one_way(profiles))
        return profiles, scores + scores.T

    def export(self, path: Path) -> None:
        """Little-endian floats, layer by layer: weights as [tap][input][output], then the bias."""
        arrays = [weights.detach().numpy().T.ravel() for weights in self.parameters()]
        path.write_bytes(np.concatenate(arrays).astype("<f4").tobytes())

    def load(self, path: Path) -> None:
        values = torch.from_numpy(np.fromfile(path, "<f4"))
        parameters = list(self.parameters())
        for weights, part in zip(parameters, values.split([weights.numel() for weights in parameters])):
            weights.data = torch.from_numpy(part.numpy().reshape(weights.shape[::-1]).T.copy())
