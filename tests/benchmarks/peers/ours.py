"""nncore's side of the training benchmark. It runs in the built site's own worker."""

import json
import time

import numpy as np

import nncore as nn
from site_tools.demos.shared.digit_data import SIDE, TRAIN, load
from site_tools.demos.shared.digit_networks import ANSWERS, classifier, shaped_for, stage

RATE, WARM_UP = 0.05, 3


def starting_network(stages, hidden):
    """Each stage is a number of filters and their size. It ends with a pool."""
    rng, layers, channels, side = np.random.default_rng(0), [], 1, SIDE
    for filters, size in stages:
        layers += stage(channels, filters, size, rng)
        channels, side = filters, (side - size + 1) // 2
    layers += [nn.Flatten()] if stages else []
    features = channels * side * side
    for neurons in hidden:
        layers += [nn.Dense.random(features, neurons, rng), nn.ReLU()]
        features = neurons
    net = classifier(layers, features, rng)
    # With biases of 0, blank paper lands on ReLU's corner, where libraries choose different slopes.
    for biases in net.parameters()[1::2]:
        biases[:] = np.linspace(-0.05, 0.1, len(biases)) + 0.001
    return net


def train(stages, hidden, batch_size, batch_count):
    net, digits = (
        starting_network(stages, hidden),
        load(TRAIN).only(slice(batch_size * batch_count)),
    )
    x, y, costs = shaped_for(net, digits.inputs(slice(None))), ANSWERS[digits.labels], []
    for step in nn.train(
        net, nn.CrossEntropy(), x, y, optimiser=nn.SGD(RATE), batch_size=batch_size
    ):
        costs.append(step.cost)
        if len(costs) == WARM_UP:
            began = time.perf_counter()
    return json.dumps({"costs": costs, "seconds": time.perf_counter() - began})
