"""Draws a world of Roundup."""

import math
import random


def spread(chance: random.Random, least: float, most: float) -> float:
    """Every order of magnitude between the two is as likely."""
    return math.exp(chance.uniform(math.log(least), math.log(most)))


def draw(chance: random.Random) -> tuple[str, dict[str, object]]:
    caves = round(spread(chance, 60, 1200))
    income = spread(chance, 3, 50)
    return chance.choice(["A1", "A2", "A3"]), {
        "shape": chance.choice(["star", "tree", "random", "hub", "hubs", "grid"]),
        "caves": caves,
        "coors": round(caves * spread(chance, 1, 20)),
        "return_chance": round(spread(chance, 0.01, 0.3), 3),
        "least_income": round(income / 2),
        "most_income": round(income * 3 / 2),
        "cage_price": round(spread(chance, 3, 50)),
        "block_price": round(spread(chance, 1, 15)),
        "one_way_price": round(spread(chance, 1, 10)),
        "grenade_price": round(spread(chance, 2, 30)),
        "grain_price": round(spread(chance, 2, 30)),
    }
