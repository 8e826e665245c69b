"""Random networks and examples for the property tests."""

from itertools import pairwise

import numpy as np

from nncore import Dense, Network, ReLU, Residual, Sigmoid, Softmax, Tanh


def random_problem(seed):
    rng = np.random.default_rng(seed)
    sizes = rng.integers(1, 6, size=rng.integers(2, 6))
    layers = []
    for inputs, outputs in pairwise(sizes):
        # Without biases, a dead ReLU leaves the next total exactly on the corner at 0.
        has_biases = bool(layers) or rng.random() < 0.5
        biases = rng.normal(size=outputs) if has_biases else None
        layers.append(Dense(rng.normal(size=(outputs, inputs)), biases))
        layers += [[], [Sigmoid()], [Tanh()], [ReLU()]][rng.integers(4)]
    count = rng.integers(1, 8)
    return Network(layers), rng.normal(size=(count, sizes[0])), rng.normal(size=(count, sizes[-1]))


def tangled_problem(seed):
    """Residual blocks inside each other, built from a few layers that are used again and again."""
    rng = np.random.default_rng(seed)
    width = rng.integers(2, 5)
    made = [Dense(rng.normal(0, 0.5, (width, width)), rng.normal(size=width)) for _ in range(3)]
    made += [Tanh(), Sigmoid(), Softmax()]

    def some(depth, fewest):
        chosen = []
        for _ in range(rng.integers(fewest, 4)):
            if depth and rng.random() < 0.4:
                made.append(Residual(some(depth - 1, 1), some(depth - 1, 0)))
                chosen.append(made[-1])
            else:
                chosen.append(made[rng.integers(6 if depth < 2 else len(made))])
        return chosen

    net = Network([made[0], *some(2, 2), made[0], Softmax()])
    return net, rng.normal(size=(4, width)), rng.integers(width, size=4)
