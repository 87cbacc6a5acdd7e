"""Logs in, sends commands and waits for turns, for the starter bots. Works with a server, the relay or the arena."""

import os
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Refused(Exception):
    """The server answered FAILED."""


class Server:
    def __init__(self, host: str, port: int, login: str, password: str) -> None:
        self.connection = socket.create_connection((host, port))
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = self.connection.makefile("r", encoding="utf-8", newline="\n")
        self.line()  # LOGIN
        self.send(login)
        self.line()  # PASS
        self.ask(password)

    def send(self, text: str) -> None:
        self.connection.sendall(f"{text}\n".encode())

    def line(self) -> str:
        for text in self.stream:
            if text.strip():
                return text.strip()
        raise ConnectionError("the server hung up")

    def numbers(self) -> list[int]:
        return [int(word) for word in self.line().split()]

    def ask(self, *words: object) -> None:
        """Sends a command and reads its OK. The caller must read any data lines that follow."""
        self.send(" ".join(map(str, words)))
        status = self.line()
        if "forced waiting" in status:
            self.end_wait()
        if status.startswith("FAILED"):
            raise Refused(status)

    def query(self, *words: object) -> str:
        """Sends a command whose reply is one line, and returns that line."""
        self.ask(*words)
        return self.line()

    def items(self, command: str) -> list[str]:
        """Sends a command whose reply is a count and then a line of that many items, and returns the items."""
        return self.line().split() if int(self.query(command).split()[-1]) else []

    def rows(self, command: str) -> list[list[int]]:
        """Sends a command whose reply is a count and then that many lines of numbers, and returns the lines."""
        return [self.numbers() for _ in range(int(self.query(command)))]

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Runs a `with` block, then waits for the next turn. A refused command is printed and ends the block early."""
        try:
            yield
        except Refused as refusal:
            print(refusal, file=sys.stderr)
            if "forced waiting" in str(refusal):
                return
        self.wait()

    def wait(self) -> None:
        sys.stdout.flush()
        try:
            self.ask("WAIT")
            self.end_wait()
        except Refused as refusal:  # WAIT counts against the call limit, so it can be refused too
            if "forced waiting" not in str(refusal):
                self.wait()

    def end_wait(self) -> None:
        while self.line() != "OK":
            pass


def draw(kind: str, *words: object) -> None:
    """Draws in the console for this turn: label PLACE TEXT, colour PLACE COLOUR, line PLACE PLACE, chart NAME N."""
    if not sys.stdout.isatty():
        print(f"@{kind}", *words)


def run(play: Callable[..., None], usage: str | None, extras: int = 0) -> None:
    """Logs in with the first three command-line arguments, then calls `play(server, ...)` with `extras` more."""
    if len(sys.argv) != 4 + extras or not sys.argv[2].isdigit() or "BEETLEDECK_PASSWORD" not in os.environ:
        sys.exit(usage)
    try:
        play(Server(sys.argv[1], int(sys.argv[2]), sys.argv[3], os.environ["BEETLEDECK_PASSWORD"]), *sys.argv[4:])
    except (OSError, Refused) as error:
        sys.exit(f"{os.path.basename(sys.argv[0]).removesuffix('.py')}: {error}")
