#!/usr/bin/env python3
"""A small Roundup bot. It speaks the contest protocol, to a server or to Beetledeck's relay alike.

usage: BEETLEDECK_PASSWORD=... roundup_bot.py HOST PORT LOGIN
"""

import os
import socket
import sys
from collections import Counter, defaultdict


class Refused(Exception):
    """The server answered FAILED."""


class Server:
    def __init__(self, host: str, port: int, login: str, password: str) -> None:
        connection = socket.create_connection((host, port))
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = connection.makefile("rw", encoding="utf-8", newline="\n")
        self.line()  # LOGIN
        self.send(login)
        self.line()  # PASS
        self.ask(password)

    def send(self, text: str) -> None:
        print(text, file=self.stream, flush=True)

    def line(self) -> str:
        for text in self.stream:
            if text.strip():
                return text.strip()
        raise ConnectionError("the server hung up")

    def ask(self, command: str) -> None:
        self.send(command)
        status = self.line()
        if "forced waiting" in status:
            self.end_wait()
        if status.startswith("FAILED"):
            raise Refused(status)

    def items(self, command: str) -> list[str]:
        """For the replies that are a count, then one line of that many items."""
        self.ask(command)
        return self.line().split() if int(self.line().split()[-1]) else []

    def wait(self) -> None:
        self.ask("WAIT")
        self.end_wait()

    def end_wait(self) -> None:
        while self.line() != "OK":
            pass


def best_cave(exits: dict[str, list[str]], coors: Counter[str]) -> str:
    return max(exits, key=lambda cave: sum(coors[source] / len(exits[source]) for source in exits[cave]))


def play(server: Server) -> None:
    exits: dict[str, list[str]] = defaultdict(list)
    for tunnel in server.items("TUNNELS"):
        first, second = tunnel.split("-")
        exits[first].append(second)
        exits[second].append(first)
    while True:
        try:
            server.ask(f"CAGE {best_cave(exits, Counter(server.items('COORS')))}")
        except Refused as refusal:
            print(refusal, file=sys.stderr)
        server.wait()


if __name__ == "__main__":
    if len(sys.argv) != 4 or not sys.argv[2].isdigit() or "BEETLEDECK_PASSWORD" not in os.environ:
        sys.exit(__doc__)
    try:
        play(Server(sys.argv[1], int(sys.argv[2]), sys.argv[3], os.environ["BEETLEDECK_PASSWORD"]))
    except (OSError, Refused) as error:
        sys.exit(f"roundup_bot: {error}")
