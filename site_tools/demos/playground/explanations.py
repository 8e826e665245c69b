"""A sentence or two on every control."""

EXPLANATIONS = {
    "pattern": "The dots to learn from. Slope and Hills ask for a number, not a class. "
    "Load file reads a spreadsheet or a CSV file, which stays on this device.",
    "play": "Play trains until you pause. Step trains for one epoch: one trip through the training "
    "dots. Restart goes back to the first weights. Reset also puts every setting back.",
    "show_test": "Test dots are never trained on, so they show how the network does on new data.",
    "hard_edges": "Hard edges show only the winning answer, and not how sure the network is.",
    "brush": "Choose a class, then tap or drag on the map. With a keyboard, use the arrow keys "
    "and Space. Hollow dots are kept for testing.",
    "resize": "Each square shows what one neuron gives at every place on the map. Blue is positive "
    "and orange is negative, for the weights too. Pick a square or a line to see its numbers. "
    "More neurons can fit a more twisted pattern.",
    "rewind": "Slide back to an earlier epoch. Play then carries on from there.",
    "rate": "The learning rate is the size of each step. Too small is slow, and too large overshoots.",
    "activation": "The activation is the bend in each hidden neuron. Linear has no bend.",
    "points": "More dots make the pattern clearer, and each epoch slower.",
    "noise": "Shakes each dot from its true place, so that the classes mix.",
    "split": "The rest are kept aside for the test.",
    "data_seed": "The same number always gives the same dots, and the same ones for the test.",
    "features": "Extra inputs are worked out from x₁ and x₂. Every input is scaled to an average "
    "of 0 and a spread of 1.",
    "seed": "The same number always gives the same starting weights.",
    "suggest": "A network and training settings that can learn this pattern.",
    "optimiser": "Plain steps straight downhill. Momentum keeps some speed from the last step. "
    "Adam also gives each weight its own step size.",
    "batch": "How many dots are used for each step. Small batches take more steps, but shakier ones.",
    "l1": "L1 pulls every weight towards 0 equally hard, so the useless ones fade away.",
    "l2": "L2 pulls large weights hardest. It smooths the map, which helps against overfitting.",
    "speed": "How quickly epochs go by. It does not change what is learnt.",
    "epochs": "Trains for exactly this many more, then stops.",
    "selected": "Choose a neuron here or on the diagram, then one of its weights.",
    "new_weight": "Training carries on from your number.",
    "challenge": "Each sets up the playground, and says when you have done it.",
    "share": "The link holds the settings, painted dots and every change made during this run, "
    "so it repeats the run exactly. It never holds a table.",
    "save": "The script has the weights inside it, and makes the same predictions with only numpy.",
    "label_column": "The label is what to predict: up to 6 classes, or a number.",
    "input_columns": "The network trains on every input, each scaled automatically. A column of "
    "words gives an input for each word: 1 if the row has it, and 0 if not.",
    "across": "The map shows two inputs, and holds any others at their averages.",
}

OUTSIDE_DRAWERS = {
    "pattern": "Patterns",
    "play": "Buttons",
    "brush": "Brush",
    "label_column": "Label",
    "input_columns": "Inputs",
    "across": "Across and Up",
    "show_test": "Test dots",
    "hard_edges": "Hard edges",
    "resize": "The network",
    "rewind": "Rewind",
    "rate": "Learning rate",
    "activation": "Activation",
}
"""The heading of each explanation that is not beside its control."""
