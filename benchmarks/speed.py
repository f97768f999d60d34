#!/usr/bin/env python3
"""Measures the lab of one or more builds beside the baseline, a flat loop of the same rules.

Each has a JVM of its own, with the launchers' options. They take turns at short batches of games, so a machine whose
speed swings treats them alike. The time is the playing thread's CPU time, which leaves out the garbage collector's.
"""

import argparse
import contextlib
import pathlib
import statistics
import subprocess
import tempfile

HERE = pathlib.Path(__file__).resolve().parent
JAVA = ["java", f"@{HERE.parent}/.config/busy.options", "-Xmx200m"]
CATALOGS = HERE.parent / "quest-content/src/main/resources/org/questrpg/content"
WARM_UP = 60
ROUNDS = 40


def batch(runner):
    """Millions of actions a second, and bytes an action."""
    print(file=runner.stdin, flush=True)
    actions, nanos, allocated = map(int, runner.stdout.readline().split())
    return 1e3 * actions / nanos, allocated / actions


def compare(game, classes, builds):
    commands = [[f"{classes}:{builds[0]}", "Pace", game, CATALOGS / game / f"{game}.json"]]
    commands += [[f"{classes}:{build}", "Pace", game] for build in builds]
    with contextlib.ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        runners = [stack.enter_context(subprocess.Popen([*JAVA, "-cp", *command], **pipes)) for command in commands]
        rounds = [[batch(runner) for runner in runners] for _ in range(WARM_UP + ROUNDS)][WARM_UP:]
    for place, name in enumerate(["baseline", *builds]):
        rate, allocated = map(statistics.median, zip(*(results[place] for results in rounds)))
        ratio = statistics.median(results[place][0] / results[0][0] for results in rounds)
        print(f"{game:6}{rate:12.2f}{ratio:12.3f}{allocated:14.0f}  {name[:60]}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", type=pathlib.Path, help="the folder with BoardLoop.java and QuestLoop.java")
    parser.add_argument("builds", nargs="+", metavar="jar", help="a build's quest.jar, or its class path")
    parser.add_argument("--game", choices=["board", "quest"], help="only this game")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as classes:
        sources = [HERE / "Pace.java", args.baseline / "BoardLoop.java", args.baseline / "QuestLoop.java"]
        subprocess.run(["javac", "-proc:none", "-cp", args.builds[0], "-d", classes, *sources], check=True)
        print("game   M actions/s  / baseline  bytes/action")
        for game in [args.game] if args.game else ["board", "quest"]:
            compare(game, classes, args.builds)


if __name__ == "__main__":
    main()
