"""A cave player: gridlings compare cave --agents "random,exec:python3 examples/agents/sprinter.py" """
import json
import math
import random
import sys

STEPS = {"N": (0, 1), "NE": (1, 1), "E": (1, 0), "SE": (1, -1), "S": (0, -1),
         "SW": (-1, -1), "W": (-1, 0), "NW": (-1, 1), "stay": (0, 0)}


def cost(action, seen):
    """The distance left to the exit, and much more for ending within the monster's reach."""
    (x, y), (dx, dy), (monster_x, monster_y) = seen["position"], STEPS[action], seen["monster"]
    reach = 1 if seen["movesLeft"] == 1 else 0
    caught = max(abs(x + dx - monster_x), abs(y + dy - monster_y)) <= reach
    return math.dist((x + dx, y + dy), (seen["size"], seen["size"])) + 100 * caught


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["agentSeed"])
    elif message["type"] == "turn":
        actions = message["actions"]
        random.shuffle(actions)  # breaks ties
        print(min(actions, key=lambda action: cost(action, message["observation"])), flush=True)
