"""One neuron close up: a larger map of what it computes, and its weights as they change."""

from site_tools.demos.playground.map_view import Scene
from site_tools.demos.playground.model import Model, Place
from site_tools.demos.playground.network_view import MOST_INPUTS_SHOWN, neuron_name, neuron_pictures
from site_tools.demos.playground.wording import shortened
from site_tools.drawing.descriptions import readings
from site_tools.drawing.maps import canvas
from site_tools.drawing.markup import Markup, classes, tag
from site_tools.drawing.numbers import number
from site_tools.drawing.tones import tone_of, toned


def draw_weights(scene: Scene, model: Model, chosen: Place, playing: bool) -> Markup:
    layer, neuron, source = chosen
    earlier = [f"neuron {k + 1}" for k in range(model.sizes[layer - 1])]
    names = [
        f"From {shortened(n, 10)}" for n in (earlier if layer > 1 else scene.examples.short_names)
    ]
    buttons = [
        tag(
            "button",
            tag("span", name, class_="nn-label"),
            tag(
                "span",
                number(value, 3),
                class_=classes("nn-value", toned(tone_of(value))),
                data_value="weight" if place == source else None,
            ),
            type="button",
            name="inspect",
            value=str(Place(layer, neuron, place)),
            class_="nn-button",
            aria_pressed=str(place == source).lower(),
        )
        for place, (name, value) in enumerate(
            zip([*names, "Bias"], model.incoming(layer, neuron), strict=True)
        )
    ]
    before = min(model.sizes[0], MOST_INPUTS_SHOWN) + sum(model.sizes[1:layer])
    cells = 20 if playing else 48
    values = model.layer_values(scene.grid(cells))
    picture = neuron_pictures(values, model, cells)[before + neuron]
    outputs = values[layer] if layer < len(values) - 1 else model.head.answers(values[layer])
    gives = readings(outputs[:, neuron], cells, 2)
    close_up = canvas(picture, f"{neuron_name(model, layer, neuron)} gives {gives} of the map.")
    return tag("div", close_up, tag("div", buttons), class_="nn-close-up")
