"""The fast way to find slopes: one pass forwards, then one pass backwards."""

from numpy.typing import ArrayLike

from nncore.arrays import Array
from nncore.costs import Cost
from nncore.network import Network


def backprop(net: Network, cost: Cost, x: ArrayLike, y: ArrayLike) -> list[Array]:
    """The slope of the cost for every weight and bias, in the order of `net.parameters()`."""
    net = net.unrolled()
    return parameter_gradients(net, cost, net.forward(x), y)


def backward_pass(net: Network, cost: Cost, values: list[Array], y: ArrayLike) -> list[Array]:
    """The slopes of the cost for each layer's output, given the values of a forward pass."""
    gradients = [cost.gradient(values[-1], y)]
    # The first layer is left out: nothing before it can learn.
    for i in reversed(range(1, len(net.layers))):
        earlier = net.layers[i].backward(values[i], values[i + 1], gradients[0])
        gradients.insert(0, earlier)
    return gradients


def parameter_gradients(net: Network, cost: Cost, values: list[Array], y: ArrayLike) -> list[Array]:
    """Ask each layer for its own slopes, given what went in and what came back."""
    handed_back = backward_pass(net, cost, values, y)
    totals: dict[int, Array] = {}
    for i, layer in enumerate(net.layers):
        if parameters := layer.parameters():
            slopes = layer.parameter_gradients(values[i], handed_back[i])
            for place, slope in enumerate(slopes):
                key = id(parameters[place])
                totals[key] = totals[key] + slope if key in totals else slope  # used twice, so add
    return list(totals.values())
