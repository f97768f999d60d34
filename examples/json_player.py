#!/usr/bin/env python3
"""Plays either game through --json, with nothing but the standard library.

    examples/json_player.py ./play quest --seed 7 --heroes bram,ilse --goal-level 3
    examples/json_player.py ./play board --seed 7 --players Python,bot:greedy
"""

import json
import random
import subprocess
import sys


def choose(prompt, chance):
    """Makes the blow with the best average damage. Outside a fight, does anything but sell."""
    battle = prompt["view"].get("battle")
    blows = [odds for odds in battle["choices"] if odds["action"] in prompt["legal"]] if battle else []
    if blows:
        return max(blows, key=lambda odds: odds["chance"] * (odds["minDamage"] + odds["maxDamage"]))["action"]
    return chance.choice([action for action in prompt["legal"] if not action.startswith(("sell", "equip"))])


def play(command):
    chance = random.Random(0)
    with subprocess.Popen(
        [*command, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as game:
        for message in map(json.loads, game.stdout):
            if message["type"] == "prompt":
                print(choose(message, chance), file=game.stdin, flush=True)
            elif message["type"] == "rejected":
                sys.exit(f"{message['input']}: {message['reason']}")
            elif message["type"] == "end":
                print(f"{message['outcome']} after {message['actions']} actions; winning seats: {message['winners']}")
    return game.returncode


if __name__ == "__main__":
    sys.exit(play(sys.argv[1:]) if sys.argv[1:] else __doc__)
