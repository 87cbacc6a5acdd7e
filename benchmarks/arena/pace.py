#!/usr/bin/env python3
"""Prints how many turns a second the arena plays with a bot that only sends queries and waits.

The arena runs this same script, with three arguments, as that bot.

usage: pace.py BEETLEDECK-CLI
"""

import json
import os
import socket
import subprocess
import sys
import time

TURNS = 5000
QUERIES = {"A1": ["COORS", "ENERGY"], "B1": ["INFO", "POINTS"], "C1": ["LIST_TEAMS", "GET_SCORE"]}


def query_and_wait(port: int, login: str, queries: list[str]) -> None:
    connection = socket.create_connection(("127.0.0.1", port))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    stream = connection.makefile("rb")

    def ask(command: str, lines: int) -> None:
        connection.sendall(f"{command}\n".encode())
        for _ in range(lines):
            if not stream.readline():
                sys.exit("the arena hung up")

    ask(f"{login}\n{os.environ['BEETLEDECK_PASSWORD']}", 3)
    while True:
        for query in queries:
            ask(query, 3 if query == "COORS" else 2)
        ask("WAIT", 3)


def measure(cli: str, server: str) -> None:
    bot = f'bot:"{sys.executable}" "{os.path.abspath(__file__)}" {{port}} {{login}} {server}'
    options = ["--entrant", bot, "--rivals", "0", "--seeds", "1", "--turns", str(TURNS), "--json"]
    start = time.monotonic()
    match = json.loads(subprocess.check_output([cli, "arena", server, *options]))
    seconds = time.monotonic() - start
    if "fault" in match["entrants"][0]:
        sys.exit("the bot failed")
    print(f"{server}: {match['turns'] / seconds:.0f} turns a second, start-up included")


if __name__ == "__main__":
    if len(sys.argv) == 4:
        query_and_wait(int(sys.argv[1]), sys.argv[2], QUERIES[sys.argv[3]])
    elif len(sys.argv) == 2:
        for name in QUERIES:
            measure(sys.argv[1], name)
    else:
        sys.exit(__doc__)
