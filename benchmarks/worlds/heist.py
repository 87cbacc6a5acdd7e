"""Draws a world of Heist."""

import random

from roundup import log_uniform


def bounds(rng: random.Random, trait: str, highest: int, least_top: int) -> dict[str, object]:
    """Draws a trait's range: the whole range in one world of three, else a part whose top is at least `least_top`."""
    most = rng.randint(least_top, highest)
    least = rng.randint(0, most)
    return {} if rng.random() < 1 / 3 else {f"least_{trait}": least, f"most_{trait}": most}


def draw(rng: random.Random) -> tuple[str, dict[str, object]]:
    return rng.choice(["C1", "C2", "C3"]), {
        "rows": round(log_uniform(rng, 30, 3000)),
        "columns": round(log_uniform(rng, 30, 3000)),
        "max_teams": round(log_uniform(rng, 4, 100)),
        "bank_density": round(log_uniform(rng, 0.003, 0.15), 4),
        "first_recruits": round(log_uniform(rng, 5, 100)),
        "recruit_chance": round(log_uniform(rng, 0.1, 3), 2),
        "upgrade_chance": round(log_uniform(rng, 0.00005, 0.01), 5),
        "upgrade_size": round(log_uniform(rng, 0.5, 3), 1),
        **bounds(rng, "security", 100, 10),
        **bounds(rng, "gain", 5, 1),
        **bounds(rng, "limit", 100, 10),
        "district_side": round(log_uniform(rng, 5, 40)),
        "banking_share": rng.choice([1, round(log_uniform(rng, 0.08, 0.6), 2)]),
        "district_likeness": rng.choice([0, round(rng.random(), 2)]),
        "security_trend": rng.choice([0, round(rng.uniform(-1.5, 1.5), 2)]),
        "wealth_trend": rng.choice([0, round(rng.uniform(-1, 1.5), 2)]),
    }
