#!/usr/bin/env python3
"""A starter bot for Roundup: each turn it puts the cage where the most coors are expected.

usage: BEETLEDECK_PASSWORD=... roundup_bot.py HOST PORT LOGIN [choices=N]
"""

from collections import Counter, defaultdict

from client import Refused, Server, draw, number, run

CHOICES = number("choices", 1)  # how many of the best caves to try, since a rival's cage may stand in one


def expected_coors(exits: dict[str, list[str]], coors: Counter[str]) -> dict[str, float]:
    return {cave: sum(coors[source] / len(exits[source]) for source in exits[cave]) for cave in exits}


def move_cage(server: Server, caves: list[str]) -> None:
    for cave in caves:
        try:
            server.ask("CAGE", cave)
            return
        except Refused as refusal:
            if str(refusal).startswith("FAILED 104"):  # the cage is there already
                return
            if not str(refusal).startswith("FAILED 103"):  # 103 means that a rival's cage is there
                raise
            draw("colour", cave, "red")


def play(server: Server) -> None:
    exits: dict[str, list[str]] = defaultdict(list)
    for tunnel in server.items("TUNNELS"):
        first, second = tunnel.split("-")
        exits[first].append(second)
        exits[second].append(first)
    while True:
        with server.turn():
            expected = expected_coors(exits, Counter(server.items("COORS")))
            best = sorted(expected, key=lambda cave: -expected[cave])[:CHOICES]
            for cave in best:
                draw("colour", cave, "gold")
                draw("label", cave, f"{expected[cave]:.1f}")
            draw("chart", "expected", f"{expected[best[0]]:.2f}")
            move_cage(server, best)


if __name__ == "__main__":
    run(play, __doc__)
