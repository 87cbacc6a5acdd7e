"""Draws a world of Roundup."""

import math
import random


def log_uniform(rng: random.Random, least: float, most: float) -> float:
    """Draws a number between the two so that every order of magnitude is equally likely."""
    return math.exp(rng.uniform(math.log(least), math.log(most)))


def draw(rng: random.Random) -> tuple[str, dict[str, object]]:
    caves = round(log_uniform(rng, 60, 1200))
    income = log_uniform(rng, 3, 50)
    return rng.choice(["A1", "A2", "A3"]), {
        "shape": rng.choice(["star", "tree", "random", "hub", "hubs", "grid"]),
        "caves": caves,
        "coors": round(caves * log_uniform(rng, 1, 20)),
        "return_chance": round(log_uniform(rng, 0.01, 0.3), 3),
        "least_income": round(income / 2),
        "most_income": round(income * 3 / 2),
        "cage_price": round(log_uniform(rng, 3, 50)),
        "block_price": round(log_uniform(rng, 1, 15)),
        "one_way_price": round(log_uniform(rng, 1, 10)),
        "grenade_price": round(log_uniform(rng, 2, 30)),
        "grain_price": round(log_uniform(rng, 2, 30)),
    }
