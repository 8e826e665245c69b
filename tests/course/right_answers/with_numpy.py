"""Arrays wherever they help. `train` counts on `update` changing its list in place."""

import numpy as np


def weighted_sum(inputs, weights):
    return np.dot(inputs, weights)


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def neuron(inputs, weights, bias):
    return sigmoid(np.array(inputs) @ weights + bias)


def layer_totals(inputs, weights, biases):
    return np.array(weights) @ inputs + biases


def relu(z):
    return np.maximum(z, 0)


def forward(inputs, network, activation):
    values = [inputs]
    for weights, biases in network:
        values.append(np.array(list(map(activation, layer_totals(values[-1], weights, biases)))))
    return values


def cost(outputs, answers):
    return np.square(np.subtract(outputs, answers)).sum(axis=1).mean()


def nudged_slope(cost_of, weight, size):
    return np.diff([cost_of(weight), cost_of(weight + size)])[0] / size


def update(weights, slopes, rate):
    for i in range(len(weights)):
        weights[i] -= rate * slopes[i]
    return weights


def sigmoid_slope(a):
    return a * (1 - a)


def chain_gradient(a0, w1, w2, y):
    a1 = sigmoid(w1 * a0)
    a2 = sigmoid(w2 * a1)
    return np.prod([2 * (a2 - y), *sigmoid_slope(np.array([a1, a2])), w2, a0])


def layer_backward(inputs, weights, v):
    return np.outer(v, inputs), np.array(weights).T @ v


def backprop(inputs, answers, network):
    values = forward(inputs, network, sigmoid)
    a_slopes = 2 * (np.array(values[-1]) - answers)
    gradients = []
    for i in reversed(range(len(network))):
        v = a_slopes * sigmoid_slope(np.array(values[i + 1]))
        weight_slopes, a_slopes = layer_backward(values[i], network[i][0], v)
        gradients.insert(0, [weight_slopes, v])
    return gradients


def train(network, examples, rate, epochs):
    for _ in range(epochs):
        for inputs, answers in examples:
            gradients = backprop(inputs, answers, network)
            for (weights, biases), (rows, slopes) in zip(network, gradients, strict=True):
                for row, row_slopes in zip(weights, rows, strict=True):
                    update(row, row_slopes, rate)
                update(biases, slopes, rate)
    return network


def softmax(totals):
    powers = np.exp(np.array(totals) - max(totals))
    return powers / powers.sum()


def convolution(picture, weights):
    windows = np.lib.stride_tricks.sliding_window_view(picture, np.shape(weights))
    return (windows * weights).sum(axis=(2, 3))
