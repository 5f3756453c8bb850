"""Random play in Gymnasium's FrozenLake. Prints the actions taken in each second of CPU time."""
import random
import time

import gymnasium

ACTIONS = 200_000
env = gymnasium.make("FrozenLake-v1")
env.reset(seed=0)
started = time.process_time()
for _ in range(ACTIONS):
    _, _, ended, cut_short, _ = env.step(random.randrange(4))
    if ended or cut_short:
        env.reset()
print(ACTIONS / (time.process_time() - started))
