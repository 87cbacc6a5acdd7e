"""The contest's line protocol, served on loopback to one guest team."""

from __future__ import annotations

import random
import re
import selectors
import socket
import time
from dataclasses import dataclass, field
from typing import Callable, Protocol

GUEST = 0
LOGIN, PASSWORD = "guest", "s3cretPass"


class Refusal(Exception):
    """A command answered with FAILED."""

    def __init__(self, code: int, message: str) -> None:
        super().__init__(f"FAILED {code} {message}")
        self.code = code


def integers(words: list[str], least: int, most: int | None = None) -> list[int]:
    if len(words) > (least if most is None else most):
        raise Refusal(4, "too many arguments")
    if len(words) < least or not all(re.fullmatch(r"-?\d{1,9}", w) for w in words):
        raise Refusal(3, "bad format")
    return [int(w) for w in words]


class World(Protocol):
    turn: int
    seconds: float
    max_calls: int
    scores: list[float]
    rivals: list[Callable[[], None]]

    def command(self, team: int, name: str, words: list[str]) -> list[str]: ...
    def may_end_early(self) -> bool: ...
    def end_turn(self) -> None: ...
    def over(self) -> bool: ...
    def figures(self) -> dict[str, float]: ...


@dataclass
class Faults:
    drop_every: int = 0  # close the guest's connections every so many turns
    dribble: bool = False  # send replies a few bytes at a time, lines ended by CR LF
    bare_wait: bool = False  # answer WAIT without its first OK
    secret_limit: int = 0  # a call limit lower than the one the guest was told
    silent_wake: bool = False  # send no OK when a forced wait ends
    refused_logins: int = 0  # after each drop, answer so many right passwords with error 1


@dataclass
class Link:
    sock: socket.socket
    unread: bytes = b""
    login: str | None = None
    admitted: bool = False
    wake_reply: bytes | None = None  # set while the link waits; it is sent when the next turn begins


@dataclass
class Counters:
    logins: int = 0
    limit_errors: int = 0
    malformed: int = 0
    late_turns: int = 0
    think_ms: list[float] = field(default_factory=list)


class Server:
    """Plays a world to its end. A turn ends at its deadline, or sooner once the guest waits."""

    def __init__(self, world: World, faults: Faults, seed: int, port: int = 0, realtime: bool = False) -> None:
        self.world, self.faults, self.realtime = world, faults, realtime
        self.rng = random.Random(seed)
        self.counters = Counters()
        self.links: list[Link] = []
        self.calls = 0
        self.refusals_due = 0
        self.deadline = 0.0
        self.listener = socket.create_server(("127.0.0.1", port))
        self.port = self.listener.getsockname()[1]
        self.selector = selectors.DefaultSelector()
        self.selector.register(self.listener, selectors.EVENT_READ)

    def run(self, guest_alive: Callable[[], bool]) -> None:
        while not self.counters.logins and guest_alive():
            self._poll(0.1)
        while not self.world.over() and guest_alive():
            self._play_turn()
        for link in self.links[:]:
            self._close(link)
        self.listener.close()

    def _play_turn(self) -> None:
        rivals = self.rng.sample(self.world.rivals, len(self.world.rivals))
        ahead = self.rng.randint(0, len(rivals))
        for act in rivals[:ahead]:
            act()
        began = time.monotonic()
        self.calls, self.deadline = 0, began + self.world.seconds
        drop = self.faults.drop_every and (self.world.turn + 1) % self.faults.drop_every == 0
        for link in self.links[:]:
            if link.wake_reply is not None:
                self._send(link, link.wake_reply)
                link.wake_reply = None
            self._serve(link)
        if drop:
            self._poll(0.05)
            self.refusals_due = self.faults.refused_logins
            for link in self.links[:]:
                self._close(link)
        while not self._guest_waits() and time.monotonic() < self.deadline:
            self._poll(self.deadline - time.monotonic())
        self.counters.think_ms.append(1000 * (time.monotonic() - began))
        self.counters.late_turns += not self._guest_waits()
        while (self.realtime or not self.world.may_end_early()) and time.monotonic() < self.deadline:
            self._poll(self.deadline - time.monotonic())
        for act in rivals[ahead:]:
            act()
        self.world.end_turn()

    def _guest_waits(self) -> bool:
        admitted = [link for link in self.links if link.admitted]
        return bool(admitted) and all(link.wake_reply is not None for link in admitted)

    def _poll(self, seconds: float) -> None:
        for key, _ in self.selector.select(max(seconds, 0)):
            if key.fileobj is self.listener:
                link = Link(self.listener.accept()[0])
                link.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self.links.append(link)
                self.selector.register(link.sock, selectors.EVENT_READ, link)
                self._send(link, b"LOGIN\n")
                continue
            try:
                data = key.data.sock.recv(65536)
            except OSError:
                data = b""
            if data:
                key.data.unread += data
                self._serve(key.data)
            else:
                self._close(key.data)

    def _serve(self, link: Link) -> None:
        while link in self.links and link.wake_reply is None and b"\n" in link.unread:
            line, link.unread = link.unread.split(b"\n", 1)
            words = line.decode("latin-1").split()
            if not link.admitted:
                self._admit(link, " ".join(words))
                if link.admitted and not self.deadline:
                    return  # the first turn has not begun
            elif words:
                self._send(link, "".join(f"{row}\n" for row in self._answer(link, words)).encode())

    def _admit(self, link: Link, text: str) -> None:
        if link.login is None:
            link.login = text
            self._send(link, b"PASS\n")
        elif (link.login, text) == (LOGIN, PASSWORD) and not self.refusals_due:
            link.admitted = True
            self.counters.logins += 1
            self._send(link, b"OK\n")
        else:
            self.refusals_due = max(self.refusals_due - 1, 0)
            self._send(link, b"FAILED 1 bad login or password\n")
            self._close(link)

    def _answer(self, link: Link, words: list[str]) -> list[str]:
        left = f"{max(self.deadline - time.monotonic(), 0):.6f}"
        self.calls += 1
        limit, name = self.faults.secret_limit or self.world.max_calls, words[0].upper()
        if self.calls > limit:
            self.counters.limit_errors += 1
            if self.calls == limit + 1:
                return ["FAILED 6 commands limit reached, next call will force waiting"]
            link.wake_reply = b"" if self.faults.silent_wake else b"OK\n"
            return ["FAILED 7 commands limit reached, forced waiting activated", f"FORCED_WAITING {left}"]
        try:
            if name != "WAIT":
                return ["OK", *self.world.command(GUEST, name, words[1:])]
            integers(words[1:], 0)
        except Refusal as refusal:
            self.counters.malformed += refusal.code in (2, 3, 4)
            return [str(refusal)]
        link.wake_reply = b"OK\n"
        return ["OK", f"WAITING {left}"][self.faults.bare_wait:]

    def _send(self, link: Link, data: bytes) -> None:
        try:
            if not self.faults.dribble:
                link.sock.sendall(data)
                return
            data = data.replace(b"\n", b"\r\n")
            while data:
                size = self.rng.choice((1, 2, 7, 300))
                link.sock.sendall(data[:size])
                data = data[size:]
        except OSError:
            self._close(link)

    def _close(self, link: Link) -> None:
        if link in self.links:
            self.links.remove(link)
            self.selector.unregister(link.sock)
            link.sock.close()
