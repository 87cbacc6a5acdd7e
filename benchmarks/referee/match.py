#!/usr/bin/python3
"""Plays one match against a client program and prints the result as one line of JSON.

See docs/contributors/benchmarks.md.
"""

from __future__ import annotations

import argparse
import ast
import dataclasses
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import heist
import jigsaw
import roundup
from network import Network
from wire import GUEST, LOGIN, PASSWORD, Faults, Server, World

TASKS = {preset: task for task in (roundup, jigsaw, heist) for preset in task.PRESETS}


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("preset", choices=TASKS)
    parser.add_argument("--cli", help="path of beetledeck-cli; without it, waits for any client on --port")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rivals", type=int, default=7)
    parser.add_argument("--pictures", type=Path, help="a folder of photographs, for Jigsaw")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="change a field of Setting")
    parser.add_argument("--realtime", action="store_true", help="never end a turn early")
    parser.add_argument("--drop-every", type=int, default=0, metavar="TURNS")
    parser.add_argument("--secret-limit", type=int, default=0, metavar="CALLS")
    parser.add_argument("--dribble", action="store_true")
    parser.add_argument("--bare-wait", action="store_true")
    parser.add_argument("--silent-wake", action="store_true", help="no OK ends a forced wait")
    parser.add_argument("--refuse-logins", type=int, default=0, metavar="N", help="after each drop")
    parser.add_argument("--round-trip", type=float, default=0, metavar="SECONDS")
    parser.add_argument("--slow-greeting", type=float, default=0, metavar="SECONDS")
    parser.add_argument("--rate", type=int, default=0, metavar="BYTES", help="a second, toward the client")
    options = parser.parse_args(arguments)
    if TASKS[options.preset] is jigsaw and not options.pictures:
        parser.error(f"{options.preset} needs --pictures")
    return options


def build(options: argparse.Namespace, scratch: Path) -> World:
    task = TASKS[options.preset]
    changes = {name: ast.literal_eval(value) for name, value in (item.split("=", 1) for item in options.set)}
    setting = dataclasses.replace(task.PRESETS[options.preset], **changes)
    return task.build(setting, options.seed, options.rivals, pictures=options.pictures, archives=scratch)


def start_client(options: argparse.Namespace, port: int, scratch: Path) -> subprocess.Popen[bytes]:
    command = [options.cli, "play", options.preset, "--host", "127.0.0.1", "--port", str(port), "--login", LOGIN]
    command += ["--archives", str(scratch), "--state-dir", str(scratch / "state")]
    return subprocess.Popen(command, env={**os.environ, "BEETLEDECK_PASSWORD": PASSWORD}, stdout=sys.stderr)


def play(options: argparse.Namespace, world: World, scratch: Path) -> dict[str, object]:
    faults = Faults(options.drop_every, options.dribble, options.bare_wait, options.secret_limit,
                    options.silent_wake, options.refuse_logins)
    server = Server(world, faults, options.seed, options.port, options.realtime)
    port = Network(options.round_trip, options.slow_greeting, options.rate).open(server.port)
    if options.cli:
        client, deadline = start_client(options, port, scratch), time.monotonic() + 60
        try:
            server.run(lambda: client.poll() is None and (server.counters.logins > 0 or time.monotonic() < deadline))
        finally:
            client.terminate()
            try:
                client.wait(5)
            except subprocess.TimeoutExpired:
                client.kill()
                client.wait()
    else:
        print(f"port {port}, login {LOGIN}, password {PASSWORD}, archives in {scratch}", file=sys.stderr)
        server.run(lambda: True)
    counters, think = server.counters, sorted(server.counters.think_ms) or [0.0]
    return {
        "preset": options.preset,
        "seed": options.seed,
        "finished": world.over(),
        "turns": world.turn,
        "score": round(world.scores[GUEST], 3),
        "rivals": [round(score, 3) for score in world.scores[1:]],
        "over_best_rival": round(world.scores[GUEST] / max(1, *world.scores[1:]), 3) if world.rivals else None,
        "points": round(100 * world.scores[GUEST] / max(statistics.mean(sorted(world.scores)[-3:]), 1e-9), 1),
        **world.figures(),
        "logins": counters.logins,
        "limit_errors": counters.limit_errors,
        "malformed": counters.malformed,
        "late_turns": counters.late_turns,
        "turn_ms_p50": round(think[len(think) // 2], 1),
        "turn_ms_p99": round(think[len(think) * 99 // 100], 1),
        "peak_mb": resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024,
    }


if __name__ == "__main__":
    chosen = parse(sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        result = play(chosen, build(chosen, Path(folder)), Path(folder))
    print(json.dumps(result))
    sys.exit(0 if result["finished"] else 1)
