#!/usr/bin/env python3
"""Plays the pilot against seven sparring rivals in worlds drawn at random. See docs/contributors/benchmarks.md."""

import argparse
import json
import random
import statistics
import subprocess

import heist
import roundup

TASKS = {"roundup": (roundup.draw, 400), "heist": (heist.draw, 1000)}


def score_ratio(cli: str, server: str, settings: list[str], turns: int) -> float:
    """The pilot's mean score over three seeds, divided by that of the rival with the best mean."""
    command = [cli, "arena", server, "--json", "--seeds", "1-3", "--turns", str(turns)]
    for setting in settings:
        command += ["--set", setting]
    lines = subprocess.run(command, check=True, capture_output=True).stdout.splitlines()
    scores = [[team["score"] for team in match["entrants"] + match["field"]] for match in map(json.loads, lines)]
    ours, *rivals = [statistics.fmean(team) for team in zip(*scores)]
    return ours / max([1.0, *rivals])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=TASKS)
    parser.add_argument("--cli", required=True, help="beetledeck-cli")
    parser.add_argument("--worlds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1, help="of the draw")
    options = parser.parse_args()

    draw, turns = TASKS[options.task]
    chance = random.Random(options.seed)
    ratios = []
    for _ in range(options.worlds):
        server, world = draw(chance)
        settings = [f"{name}={value}" for name, value in world.items()]
        ratios.append(score_ratio(options.cli, server, settings, turns))
        print(f"{ratios[-1]:6.2f}", server, *settings, flush=True)
    print(f"median {statistics.median(ratios):.2f}, worst {min(ratios):.2f}, below 1: {sum(r < 1 for r in ratios)}")


if __name__ == "__main__":
    main()
