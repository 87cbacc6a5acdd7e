"""A bot that draws in its first life, and crashes in that life's third turn."""

import os
import signal
import socket
import sys

signal.signal(signal.SIGINT, signal.SIG_DFL)  # under Wine a stop is Ctrl+C, which Python ignores while it reads
link = socket.create_connection((sys.argv[1], int(sys.argv[2])))
lines = link.makefile()
link.sendall(f"{sys.argv[3]}\n{os.environ['BEETLEDECK_PASSWORD']}\n".encode())
[lines.readline() for _ in range(3)]
first = not os.path.exists(sys.argv[0] + ".ran")
open(sys.argv[0] + ".ran", "w")
print("pid", os.getpid(), "<b>", os.environ["BEETLEDECK_PASSWORD"])
for turn in range(1000):
    if first and turn == 2:
        sys.exit("boom")
    if first:
        print(f"@colour 7 #ff00ff\n@label 7 mine\n@chart mood {turn - 5}\n@line 7 nowhere")
    link.sendall(b"WAIT\n")
    [lines.readline() for _ in range(3)]
