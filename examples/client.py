"""Connects, sends commands and waits for turns, for the starter bots. Works with a server, the relay or the arena."""

import os
import re
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

Number = TypeVar("Number", int, float)

# The command line is HOST PORT LOGIN [ARCHIVES], and any settings as NAME=VALUE or NAME=VALUE,NAME=VALUE.
words = sys.argv[1:4] + [word for word in sys.argv[4:] if not re.match(r"\w+=", word)]
settings = dict(re.findall(r"(\w+)=([^,]*)", ",".join(word.lower() for word in sys.argv[4:] if word not in words)))


class Refused(Exception):
    """The server answered FAILED."""


class Server:
    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self.stream = connection.makefile("r", encoding="utf-8", newline="\n")
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # A pause may last for hours, so replies have no time limit. Keepalive notices a host that has vanished.
        connection.settimeout(None)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for option in ("TCP_KEEPIDLE", "TCP_KEEPINTVL"):
            with suppress(AttributeError, OSError):  # not every system has them
                connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, option), 5)

    def log_in(self, login: str, password: str) -> None:
        for answer in (login, password):
            self.line()  # LOGIN, then PASS
            self.send(answer)
        if self.line() != "OK":
            sys.exit(f"The server refused the login '{login}' or the password in BEETLEDECK_PASSWORD.")

    def send(self, text: str) -> None:
        self.connection.sendall(f"{text}\n".encode())

    def line(self) -> str:
        for text in self.stream:
            if text.strip() and text.endswith("\n"):
                return text.strip()
        raise ConnectionError("the server hung up, or is not open")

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


def number(name: str, default: Number) -> Number:
    """Returns the value that the command line gives as NAME=VALUE, or else the default. Call it before run()."""
    try:
        return type(default)(settings.pop(name, default))
    except ValueError:
        sys.exit(f"{name} must be a number like {default}.")


def archives() -> str:
    return words[3] if len(words) > 3 else "archives"


def run(play: Callable[[Server], None], usage: str | None) -> None:
    """Calls `play` after each login. It must start afresh, because the world may be new, as after a warm-up."""
    if len(words) not in (3, 4) or not words[1].isdigit() or "BEETLEDECK_PASSWORD" not in os.environ:
        sys.exit(usage)
    if settings:
        sys.exit(f"This bot has no setting called {', '.join(settings)}.\n{usage}")
    host, port, login = words[:3]
    reported = False
    while True:
        try:
            with socket.create_connection((host, int(port)), timeout=5) as connection:
                server = Server(connection)
                server.log_in(login, os.environ["BEETLEDECK_PASSWORD"])
                print(f"Logged in to {host}:{port} as {login}.", file=sys.stderr)
                reported = False
                return play(server)
        except (OSError, Refused) as error:
            if getattr(error, "filename", None):
                raise  # a file of the bot's own, and not the connection
            if not reported:
                print(f"{host}:{port}: {error}. Trying again every second.", file=sys.stderr)
            reported = True
            time.sleep(1)
