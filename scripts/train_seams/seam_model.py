"""The whole seam model, and its file of weights."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from network import EdgeEncoder, PairScorer, Profiles, one_way
from tile_encoder import TileEncoder, summarise


class SeamModel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.edge_encoder, self.pair_scorer, self.tile_encoder = EdgeEncoder(), PairScorer(), TileEncoder()

    def forward(self, strips: Tensor, conditions: Tensor, purity: Tensor) -> tuple[Profiles, Tensor]:
        """The edges' profiles, and the log-likelihood ratio of every pair of sides."""
        profiles = self.edge_encoder(strips, conditions)
        scores = self.tile_encoder(summarise(strips, conditions, purity), one_way(profiles))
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
