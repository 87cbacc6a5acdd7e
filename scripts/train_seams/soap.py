"""The optimiser SOAP (Vyas and others, 2024)."""

from __future__ import annotations

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM, MEMORY, STEPS_A_BASIS, WEIGHT_DECAY = 0.95, 0.99, 20, 0.02


class Soap:
    """Adam in the eigenbasis of each layer's gradients. It suits layers whose inputs are as correlated as pixels."""

    def __init__(self, parameters: Iterable[Tensor]) -> None:
        self.layers = [_Layer(weights) for weights in parameters]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for layer in self.layers:
            if layer.weights.grad is not None:
                layer.step(layer.weights.grad.reshape(layer.mean.shape), rate)


class _Layer:
    def __init__(self, weights: Tensor) -> None:
        self.weights, self.steps = weights, 0
        self.mean = torch.zeros(len(weights), weights.numel() // len(weights))
        self.squares = torch.zeros_like(self.mean)
        self.covariances = [torch.zeros(size, size) for size in self.mean.shape]
        self.bases = [torch.eye(size) for size in self.mean.shape]

    def step(self, gradient: Tensor, rate: float) -> None:
        self.steps += 1
        self.mean.lerp_(gradient, 1 - MOMENTUM)
        for covariance, rows in zip(self.covariances, (gradient, gradient.T)):
            covariance.addmm_(rows, rows.T, beta=MEMORY)
        if self.steps % STEPS_A_BASIS == 0:
            self._turn_bases()
        left, right = self.bases
        self.squares.lerp_((left.T @ gradient @ right).square(), 1 - MEMORY)
        spread = (self.squares / (1 - MEMORY ** self.steps)).sqrt() + 1e-8
        change = left @ (left.T @ self.mean @ right / spread) @ right.T
        self.weights.mul_(1 - rate * WEIGHT_DECAY).sub_(change.view_as(self.weights), alpha=rate)

    def _turn_bases(self) -> None:
        bases = [torch.linalg.eigh(covariance.double())[1].float() for covariance in self.covariances]
        left, right = ((new.T @ old).square() for new, old in zip(bases, self.bases))
        self.bases, self.squares = bases, left @ self.squares @ right.T
