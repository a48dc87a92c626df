"""Play N games of RLCard's raw UNO at random, with no environment around it, and print the steps taken."""

import random
import sys

from rlcard.games.uno.game import UnoGame

game, rng, steps = UnoGame(num_players=2), random.Random(1), 0
game.np_random.seed(1)
for _ in range(int(sys.argv[1])):
    state, _player = game.init_game()
    while not game.is_over():
        state, _player = game.step(rng.choice(state["legal_actions"]))
        steps += 1
print(steps)
