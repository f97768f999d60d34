#!/usr/bin/env python3
"""Times ./play's start-up against an empty JVM's. The cases take turns, so all meet the same load."""

import os
import pty
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

PLAY = str(Path(__file__).resolve().parent.parent / "play")
CASTS = {"quest": "--heroes=bram,ilse,cedric", "board": "--players=Ann,Bo"}
TITLE_READY = "► ".encode()


def to_exit(*command):
    start = time.perf_counter()
    subprocess.run(command, input=b"quit\n", stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def to_title_screen(game):
    screen, terminal = pty.openpty()
    start = time.perf_counter()
    with subprocess.Popen([PLAY, game], stdin=terminal, stdout=terminal, start_new_session=True):
        os.close(terminal)
        shown = b""
        while TITLE_READY not in shown:
            shown += os.read(screen, 65536)
        seconds = time.perf_counter() - start
        os.write(screen, b"q")
    os.close(screen)
    return seconds


def main(rounds, folder):
    os.environ.update(QUEST_DATA_DIR=folder, TERM="xterm-256color", LC_ALL="C.UTF-8")
    java = Path(os.environ["JAVA_HOME"], "bin/java") if os.environ.get("JAVA_HOME") else Path(shutil.which("java"))
    source = Path(folder, "Empty.java")
    source.write_text("class Empty { public static void main(String[] args) {} }")
    subprocess.run([java.with_name("javac"), source], check=True)

    cases = {"empty JVM": partial(to_exit, java, "-cp", folder, "Empty")}
    for game, cast in CASTS.items():
        cases[f"{game}, piped"] = partial(to_exit, PLAY, game, "--seed=1", cast)
        cases[f"{game}, title screen"] = partial(to_title_screen, game)
    # The first round builds the game and its class archive, and is not counted.
    timed = [{name: case() for name, case in cases.items()} for _ in range(rounds + 1)][1:]
    medians = {name: statistics.median(times[name] for times in timed) for name in cases}
    for name, seconds in medians.items():
        print(f"{name:20} {1000 * seconds:6.0f} ms {seconds / medians['empty JVM']:6.1f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 21, scratch)
