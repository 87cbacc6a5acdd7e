"""Bots for arena_bots_test.cpp. usage: arena_bot.py PORT LOGIN HABIT [NUMBER...]"""

import os
import random
import signal
import socket
import subprocess
import sys
import time

signal.signal(signal.SIGINT, signal.SIG_DFL)  # under Wine a stop is Ctrl+C, which Python ignores while it reads
port, login, habit, *numbers = sys.argv[1:]


def connect(password=os.environ["BEETLEDECK_PASSWORD"], verdict="OK"):
    link = socket.create_connection(("127.0.0.1", int(port)))
    stream = link.makefile("rw")
    ask(stream, f"{login}\n{password}", "LOGIN", "PASS", verdict)
    return link, stream


def ask(stream, text, *replies):
    if text:
        print(text, file=stream, flush=True)
    for reply in replies:
        line = stream.readline()
        assert line.startswith(reply), f"{text}: {line!r}, not {reply}"


if habit == "absent":
    time.sleep(600)
link, first = connect()
if habit == "crowd":
    for _ in range(4):  # a process each, since the limit binds the bot too
        if os.fork() == 0:
            links = [connect() for _ in range(7)]
            break
    time.sleep(600)
if habit == "strict":  # under --calls 6
    connect("wrong", "FAILED 1")
    second_link, second = connect()
    ask(first, "NONSENSE\nTURN 1\nTURN", "FAILED 2", "FAILED 4", "OK", "0")
    ask(second, "TURN\nTURN\nTURN", *["OK", "0"] * 3)
    ask(first, "TURN\nTURN", "FAILED 6", "FAILED 7", "FORCED_WAITING 1", "OK")
    print("WAIT\nTURN", file=second, flush=True)
    second_link.shutdown(socket.SHUT_WR)
    ask(second, "", "OK", "WAITING 1", "OK", "OK", "2")
    assert second.readline() == ""
if habit == "tuned":  # The further its numbers are from 7 and 0.3, the later it sets its cage in the hub of the star.
    delay = 3 * abs(int(numbers[0]) - 7) + 30 * abs(float(numbers[1]) - 0.3) + 3 * random.Random(str(numbers)).random()
    for _ in range(round(delay)):
        ask(first, "WAIT", "OK", "WAITING", "OK")
    ask(first, "TUNNELS", "OK", "")
    ends = first.readline().replace("-", " ").split()
    ask(first, f"CAGE {max(ends, key=ends.count)}", "OK")
for turn in range(1000):
    if habit == "draw":
        print(f"@chart third {3 / (3 - turn)}\n@label 1 turn {turn}")
        print(f"{turn}: my password is {os.environ['BEETLEDECK_PASSWORD']}")
    if turn == 3 and habit == "crash":
        sys.exit("noise\n" * 50_000 + "last words")
    if turn == 3 and habit == "sigh":
        sys.exit("\u20ac" * 5000 + "!!")
    if turn == 3 and habit in ("hang", "breed"):
        if habit == "breed":
            child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
            with open("pids.new", "w") as pids:
                print(os.getpid(), child.pid, file=pids)
            os.rename("pids.new", "pids")
        time.sleep(600)
    ask(first, "WAIT", "OK", "WAITING", "OK")
