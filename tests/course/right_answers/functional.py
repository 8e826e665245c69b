"""Comprehensions, tuples and recursion. Nothing is changed in place."""

import math
import operator


def weighted_sum(inputs, weights):
    return math.fsum(map(operator.mul, inputs, weights))


def sigmoid(z):
    return (1 + math.tanh(z / 2)) / 2


def neuron(inputs, weights, bias):
    return sigmoid(weighted_sum([*inputs, 1], [*weights, bias]))


def layer_totals(inputs, weights, biases):
    return tuple(weighted_sum(inputs, row) + b for row, b in zip(weights, biases, strict=True))


def relu(z):
    return z * (z > 0)


def forward(inputs, network, activation):
    if not network:
        return (inputs,)
    outputs = tuple(map(activation, layer_totals(inputs, *network[0])))
    return (inputs, *forward(outputs, network[1:], activation))


def cost(outputs, answers):
    return sum(math.dist(*pair) ** 2 for pair in zip(outputs, answers, strict=True)) / len(outputs)


def nudged_slope(cost_of, weight, size):
    return cost_of(weight + size) / size - cost_of(weight) / size


def update(weights, slopes, rate):
    return tuple(w - rate * slope for w, slope in zip(weights, slopes, strict=True))


def sigmoid_slope(a):
    return a - a**2


def chain_gradient(a0, w1, w2, y):
    a1 = sigmoid(w1 * a0)
    a2 = sigmoid(w2 * a1)
    return math.prod([2 * (a2 - y), sigmoid_slope(a2), w2, sigmoid_slope(a1), a0])


def layer_backward(inputs, weights, v):
    back = [sum(map(operator.mul, column, v)) for column in zip(*weights, strict=True)]
    return [[each * a for a in inputs] for each in v], back


def backprop(inputs, answers, network):
    values = forward(inputs, network, sigmoid)

    def back(layer, slopes):
        if layer < 0:
            return []
        v = [s * sigmoid_slope(a) for s, a in zip(slopes, values[layer + 1], strict=True)]
        rows, earlier = layer_backward(values[layer], network[layer][0], v)
        return [*back(layer - 1, earlier), (rows, v)]

    return back(len(network) - 1, [2 * (a - y) for a, y in zip(values[-1], answers, strict=True)])


def train(network, examples, rate, epochs):
    for inputs, answers in examples * epochs:
        gradients = backprop(inputs, answers, network)
        network = [
            (
                [update(*pair, rate) for pair in zip(weights, rows, strict=True)],
                update(biases, slopes, rate),
            )
            for (weights, biases), (rows, slopes) in zip(network, gradients, strict=True)
        ]
    return network


def softmax(totals):
    return [1 / sum(math.e ** (other - z) for other in totals) for z in totals]


def convolution(picture, weights):
    size = range(len(weights))
    return [
        [
            sum(weights[i][j] * picture[top + i][left + j] for i in size for j in size)
            for left in range(len(picture[0]) - size[-1])
        ]
        for top in range(len(picture) - size[-1])
    ]
