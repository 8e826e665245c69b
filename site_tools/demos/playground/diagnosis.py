"""What has gone wrong with a run, in plain words, and what to try."""

from functools import lru_cache

import numpy as np

from site_tools.demos.playground.examples import Examples
from site_tools.demos.playground.model import OutputHead
from site_tools.demos.playground.run import MOST_MEASURED, Checkpoint, Run, Tuning, TuningChange

POOR_SCORE, GOOD_SCORE = 0.8, 0.95
PATIENCE = 30
"""A run is stuck if its training score is still poor after this many epochs."""
MUCH_HIGHER = 1.5

BLOW_UP = (
    "The weights blew up: each step overshot by more than the one before. Training has stopped at "
    "the last good point. Lower {culprit}, then press Restart."
)


def blow_up(tuning: Tuning) -> str:
    # Each step multiplies a weight by 1 − α × L2, so beyond 2 the pull towards 0 overshoots.
    pulls_too_hard = tuning.rate * tuning.l2 >= 2
    return BLOW_UP.format(
        culprit="the L2 rate or the learning rate" if pulls_too_hard else "the learning rate"
    )


def diagnosis(run: Run) -> str:
    if run.epoch < 1:
        return ""
    past, edits = history(run)
    if not all(repaired(run, past, edit) for edit in edits):
        return (
            "The cost is higher than before you changed a weight. Training may repair that, or you "
            "can rewind."
        )
    stuck = run.epoch >= PATIENCE and run.scores.train_score < POOR_SCORE
    # A penalty goes first, because it can also kill ReLUs and raise the cost.
    return (
        (strong_penalty(run) if stuck else "")
        or dead_relus(run, edited=bool(edits))
        or overfitting(run, [each for each in past if each.changes > max(edits, default=-1)])
        or (big_steps(run) or no_bend(run) if stuck else "")
    )


def history(run: Run) -> tuple[list[Checkpoint], list[int]]:
    """The checkpoints so far, and the place among the changes of each weight set by hand."""
    changes = run.changes_so_far()
    past = [
        each for each in run.checkpoints if each.seen <= run.seen and each.changes <= len(changes)
    ]
    return past, [i for i, each in enumerate(changes) if not isinstance(each, TuningChange)]


def repaired(run: Run, past: list[Checkpoint], edit: int) -> bool:
    """Whether the cost has, at any time since, been about as low as it was before the edit."""
    *_, before = (each.scores.train_cost for each in past if each.changes <= edit)
    since = [each.scores.train_cost for each in past if each.changes > edit]
    return min([run.scores.train_cost, *since]) <= before + 0.05


def cost_has_grown(run: Run) -> bool:
    return run.scores.train_cost > MUCH_HIGHER * run.checkpoints[0].scores.train_cost


def strong_penalty(run: Run) -> str:
    changes = [each for each in run.changes_so_far() if isinstance(each, TuningChange)]
    rates = [(each.name, float(each.value)) for each in changes if each.name in ("l1", "l2")]
    used, latest = sorted({name for name, rate in rates if rate}), dict(rates)
    # Where no straight answer is any good, the weights shrink with no help from a penalty.
    if not used or no_bend(run):
        return ""
    start = run.checkpoints[0]
    size = np.abs(start.weights).sum()
    shrunk = np.abs(run.model.weights).sum() < size * (1 if cost_has_grown(run) else 0.5)
    # A very strong pull overshoots 0, so the weights may swing about and never look small.
    penalty = latest["l1"] * size + latest["l2"] * (start.weights**2).sum() / 2
    if not shrunk and penalty < max(start.scores.train_cost, 1):
        return ""
    if active := [name.upper() for name in used if latest[name]]:
        return (
            f"The penalty is too strong: it keeps pulling the weights towards 0. Lower the "
            f"{' or '.join(active)} rate, then press Restart."
        )
    return "The penalty is off now, but it has left the weights small. Press Restart."


def dead_relus(run: Run, edited: bool) -> str:
    dead, hidden = run.scores.dead, sum(run.model.sizes[1:-1])
    if not dead or len(dead) * 4 < hidden:
        return ""
    if run.scores.train_score >= GOOD_SCORE:
        advice = "The rest are enough here."
    elif edited or set(dead) <= set(run.checkpoints[0].scores.dead):
        advice = "Try new weights, or use tanh."
    else:
        advice = "Lower the learning rate and restart, or use tanh."
    return (
        f"Dead ReLUs: {len(dead)} of the {hidden}. A dead one gives 0 for every training example, "
        f"so it cannot learn. {advice}"
    )


def overfitting(run: Run, earlier: list[Checkpoint]) -> str:
    now = run.scores
    best = min((each.scores for each in earlier), key=lambda each: each.test_cost, default=now)
    worse_on_test = now.test_cost > max(1.3 * best.test_cost + 0.05, 2 * now.train_cost)
    if worse_on_test and now.train_cost < best.train_cost:
        return (
            f"Overfitting: since epoch {best.epoch:,.0f} the training cost has fallen, but the test "
            "cost has risen. Try more data, fewer neurons or some L2, or rewind."
        )
    return ""


def big_steps(run: Run) -> str:
    if not cost_has_grown(run):
        return ""
    return (
        "The cost is higher than at the start, so the steps have been too big. Lower the learning "
        "rate, then press Restart."
    )


def no_bend(run: Run) -> str:
    if run.model.activation != "linear" and len(run.model.sizes) > 2:
        return ""
    best = straight_score(run.examples)
    if best >= min(POOR_SCORE, run.scores.train_score + 0.2):
        return ""
    # Noise lowers a score just as a curved pattern does, and a run cannot tell which it has met.
    if set(run.examples.features) - {"x1", "x2"}:
        return (
            "This network can only weigh and add its inputs. Unless the data is just noisy, it "
            "needs other inputs, or hidden neurons that bend."
        )
    inputs = "" if run.examples.source.is_table else ", or curved inputs"
    return f"This network cannot bend. If the pattern is curved, it needs hidden neurons that bend{inputs}."


@lru_cache(maxsize=1)
def straight_score(examples: Examples) -> float:
    """About the best that a network with no bends could score, by least squares."""
    x, y = examples.train.inputs[:MOST_MEASURED], examples.train.targets[:MOST_MEASURED]
    x = np.column_stack([x, np.ones(len(x))])
    totals = x @ np.linalg.lstsq(x, y - 0.5 if examples.classes else y)[0]
    return OutputHead(len(examples.classes)).score(totals, y)
