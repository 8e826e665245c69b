"""A neural network library that is small enough to read.

A good order to read it in: layers, activations, network, costs, nudging,
backpropagation, optimisers, training. Then softmax, convolution, pooling, residual and routes.
"""

from nncore.activations import Activation, ReLU, Sigmoid, Step, Tanh
from nncore.arrays import Array, ShapeError
from nncore.backpropagation import backprop, backward_pass
from nncore.convolution import Convolution
from nncore.costs import Cost, SquaredError
from nncore.layers import Dense, Layer
from nncore.network import Network
from nncore.nudging import finite_differences
from nncore.optimisers import SGD, Adam, Momentum, Optimiser, Regularised
from nncore.pooling import ChannelAverage, Flatten, MaxPool
from nncore.residual import Residual
from nncore.saving import load_weights, save_weights
from nncore.softmax import CrossEntropy, Softmax, one_hot
from nncore.training import Progress, fit, train

__all__ = [
    "SGD",
    "Activation",
    "Adam",
    "Array",
    "ChannelAverage",
    "Convolution",
    "Cost",
    "CrossEntropy",
    "Dense",
    "Flatten",
    "Layer",
    "MaxPool",
    "Momentum",
    "Network",
    "Optimiser",
    "Progress",
    "ReLU",
    "Regularised",
    "Residual",
    "ShapeError",
    "Sigmoid",
    "Softmax",
    "SquaredError",
    "Step",
    "Tanh",
    "backprop",
    "backward_pass",
    "finite_differences",
    "fit",
    "load_weights",
    "one_hot",
    "save_weights",
    "train",
]
