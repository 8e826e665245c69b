"""The trained network as files. Names from a table go in only as quoted strings."""

import json

from site_tools.demos.playground import export_table
from site_tools.demos.playground.examples import FEATURES, Examples
from site_tools.demos.playground.model import Model
from site_tools.demos.playground.table.selection import Selection
from site_tools.runtime.demo import Download

ACTIVATION_CODE = {
    "tanh": "np.tanh(z)",
    "relu": "np.maximum(z, 0)",
    "sigmoid": "1 / (1 + np.exp(-np.maximum(z, -80)))",
    "linear": "z",
}
SCRIPT = '''\
"""A network trained in the playground of Neural Networks by Hand. It needs only numpy."""

{imports}import numpy as np


def predict(rows):
    """{gives} for each row. {takes}"""
{inputs}
    a = (x - INPUT_MIDDLE) / INPUT_SPREAD
    for weights, biases in LAYERS:
        z = a @ np.array(weights).T + biases
        a = {activation}
    return {ending}


{helpers}{constants}
LAYERS = [
{layers}]

if __name__ == "__main__":
    print(predict([{example}]))
'''


def _constants(examples: Examples) -> dict[str, object]:
    constants: dict[str, object] = {
        "columns": list(examples.source.columns),
        "input_middle": examples.scale.middle.tolist(),
        "input_spread": examples.scale.spread.tolist(),
    }
    if examples.classes:
        return constants | {"classes": list(examples.classes)}
    middle, spread = examples.answer_scale
    return constants | {"answer_middle": float(middle[0]), "answer_spread": float(spread[0])}


def _layers(model: Model) -> list[list[object]]:
    return [[array.tolist() for array in layer.parameters()] for layer in model.dense]


def weights(examples: Examples, model: Model) -> Download:
    content = {
        **_constants(examples),
        "inputs": examples.input_names,
        "activation": model.activation,
        "output": {0: "linear", 2: "sigmoid"}.get(len(examples.classes), "softmax"),
        "layers": [dict(zip(("weights", "biases"), each, strict=True)) for each in _layers(model)],
    }
    return Download(name="weights.json", text=json.dumps(content, ensure_ascii=False, indent=1))


def _parts_for_dots(examples: Examples) -> dict[str, str]:
    formulas = ", ".join(FEATURES[name].formula for name in examples.features)
    first = examples.source.x[0].tolist() if len(examples.source.x) else [0, 0]
    return {
        "imports": "",
        "takes": "A row has one number for each of COLUMNS.",
        "inputs": f"    x1, x2 = np.array(rows, dtype=float).T\n    x = np.stack([{formulas}], axis=1)",
        "helpers": "",
        "example": f"[{first[0]:g}, {first[1]:g}]",
    }


def script(examples: Examples, model: Model, selection: Selection | None) -> Download:
    endings = {
        0: "z[:, 0] * ANSWER_SPREAD + ANSWER_MIDDLE",
        2: "[CLASSES[0 if total > 0 else 1] for total in z[:, 0]]",
    }
    constants = _constants(examples)
    if selection and not selection.fault:
        parts = export_table.script_parts(selection)
        constants |= export_table.constants(selection)
    else:
        parts = _parts_for_dots(examples)
    text = SCRIPT.format(
        gives="A class" if examples.classes else "A number",
        activation=ACTIVATION_CODE[model.activation],
        ending=endings.get(len(examples.classes), "[CLASSES[k] for k in z.argmax(axis=1)]"),
        constants="\n".join(f"{k.upper()} = {v!r}" for k, v in constants.items()),
        layers="".join(f"    {layer!r},\n" for layer in _layers(model)),
        **parts,
    )
    return Download(name="predict.py", text=text)
