"""Draws a world of Heist."""

import random

from roundup import spread


def bounds(chance: random.Random, trait: str, highest: int, least_top: int) -> dict[str, object]:
    """The whole range in one world of three, and otherwise any part of it that reaches `least_top`."""
    most = chance.randint(least_top, highest)
    least = chance.randint(0, most)
    return {} if chance.random() < 1 / 3 else {f"least_{trait}": least, f"most_{trait}": most}


def draw(chance: random.Random) -> tuple[str, dict[str, object]]:
    return chance.choice(["C1", "C2", "C3"]), {
        "rows": round(spread(chance, 30, 3000)),
        "columns": round(spread(chance, 30, 3000)),
        "max_teams": round(spread(chance, 4, 100)),
        "bank_density": round(spread(chance, 0.003, 0.15), 4),
        "first_recruits": round(spread(chance, 5, 100)),
        "recruit_chance": round(spread(chance, 0.1, 3), 2),
        "upgrade_chance": round(spread(chance, 0.00005, 0.01), 5),
        "upgrade_size": round(spread(chance, 0.5, 3), 1),
        **bounds(chance, "security", 100, 10),
        **bounds(chance, "gain", 5, 1),
        **bounds(chance, "limit", 100, 10),
        "district_side": round(spread(chance, 5, 40)),
        "banking_share": chance.choice([1, round(spread(chance, 0.08, 0.6), 2)]),
        "district_likeness": chance.choice([0, round(chance.random(), 2)]),
        "security_trend": chance.choice([0, round(chance.uniform(-1.5, 1.5), 2)]),
        "wealth_trend": chance.choice([0, round(chance.uniform(-1, 1.5), 2)]),
    }
