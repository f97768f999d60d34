#!/usr/bin/env python3
"""Holds a seat through --json, with nothing but the standard library, and reports its win rate.

With --games N, one process plays all the games, which is far quicker than starting Java for each.

    examples/json_player.py ./play board --seed 7 --players Python,bot:greedy --games 200
    examples/json_player.py ./play quest --seed 7 --heroes bram,ilse --goal-level 3
"""

import collections
import json
import random
import subprocess
import sys
import time


def choose(prompt, chance):
    """Makes the blow with the best average damage. Outside a fight, does anything but sell."""
    legal = prompt["legal"]
    battle = prompt["view"].get("battle")
    blows = [odds for odds in battle["choices"] if odds["action"] in legal] if battle else []
    if blows:
        return max(blows, key=lambda odds: odds["chance"] * (odds["minDamage"] + odds["maxDamage"]))["action"]
    return chance.choice([action for action in legal if not action.startswith(("sell", "equip"))] or legal)


def play(command):
    chance = random.Random(0)
    games, seats, wins = 0, set(), collections.Counter()
    started = time.monotonic()
    with subprocess.Popen(
        [*command, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as game:
        for message in map(json.loads, game.stdout):
            if message["type"] == "prompt":
                seats.add(message["seat"])
                print(choose(message, chance), file=game.stdin, flush=True)
            elif message["type"] == "rejected":
                game.kill()
                sys.exit(f"{message['input']}: {message['reason']}")
            elif message["type"] == "end":
                games += 1
                wins.update(message["winners"])
    for seat in sorted(seats):
        print(f"Seat {seat} won {wins[seat]} of {games}: {wins[seat] / max(games, 1):.1%}")
    if games:
        print(f"{games / (time.monotonic() - started):.1f} games a second")
    return game.returncode


if __name__ == "__main__":
    sys.exit(play(sys.argv[1:]) if sys.argv[1:] else __doc__)
