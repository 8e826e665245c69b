"""Checks an answer in stages: can it be read, is it finished, does it run, is it right?"""

import ast
import gc
import json
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Literal, NamedTuple

from site_tools.runtime.grading.desktop_numpy import compile_for_numpy
from site_tools.runtime.grading.environment import Environment, Send, ignore
from site_tools.runtime.grading.errors import EARLIER_FILE, LEARNER_FILE, Halt, explain
from site_tools.runtime.grading.exercise import Exercise, Function, call, with_all_used
from site_tools.runtime.grading.joining import kept_apart
from site_tools.runtime.grading.live import ThrottledSender
from site_tools.runtime.grading.values import plain, same, same_shape, shown, shown_call
from site_tools.runtime.grading.whitespace import normalise_whitespace

NEARLY = 0.01
"""Within this share of every answer, the method is right and a number has been rounded."""


class Outcome(NamedTuple):
    verdict: Literal["ran", "passed", "failed"]
    message: str
    details: Mapping[str, str] = {}
    line: int | None = None


def answer(request_json: str, on_show: Send = ignore, on_print: Send = ignore) -> str:
    """Take a `Request` from browser/code/sandbox.ts, and give back a `Report`.

    Meanwhile it sends whatever a project shows, and whatever is printed.
    """
    request = json.loads(request_json)
    sources, own = request["sources"], request["own"]
    attempt = Attempt(request["code"], own, on_print)
    if project := request.get("project"):
        uses = [Exercise(name, sources) for name in project["uses"]]
        sender = ThrottledSender(on_show)
        outcome = attempt.make(lambda: attempt.run_project(uses, project["tools"], sender))
        sender.flush()
    else:
        exercise = Exercise(request["name"], sources) if request["name"] else None
        outcome = attempt.make(lambda: attempt.run(exercise, request["check"]))
        if exercise and request["check"] and outcome.verdict == "failed" and not attempt.aborted:
            outcome = without_earlier_answers(exercise, attempt) or outcome
    gc.collect()  # a run that filled the memory has left it full
    output = "".join(attempt.environment.output.parts)
    return json.dumps({**outcome._asdict(), "output": output, "series": attempt.environment.series})


class Attempt:
    """`own` has the learner's code for each earlier exercise that they have passed."""

    def __init__(self, code: str, own: Mapping[str, str], on_print: Send = ignore) -> None:
        self.code, self.own = normalise_whitespace(code), own
        self.environment = Environment(on_print)
        self.aborted = False
        self._calling: dict[str, str] = {}

    def make(self, run: Callable[[], Outcome]) -> Outcome:
        try:
            with self.environment.activated():
                outcome = run()
                gc.collect()  # which finds a `train(...)` that was given a name and never used
        except BaseException as error:
            self.aborted = not isinstance(error, Exception)
            message, line, original = explain(error)
            details = self._calling | ({"Python says": original} if original else {})
            return Outcome("failed", message, details, line)
        if outcome.verdict == "ran" and self.environment.untrained:
            message, line = self.environment.untrained
            return Outcome("failed", message, line=line)
        return outcome

    def run_project(self, uses: list[Exercise], tools: str, sender: ThrottledSender) -> Outcome:
        names = self.environment.names() | self.functions_for(with_all_used(uses))
        exec(compile(tools, "<course>", "exec"), names)
        names["show"] = sender.show  # the one in the tools prints, for the downloaded script
        execute(ast.parse(self.code, LEARNER_FILE), names)
        return Outcome("ran", "Finished.")

    def run(self, exercise: Exercise | None, check: bool) -> Outcome:
        tree = ast.parse(self.code, LEARNER_FILE)
        if exercise and (line := first_blank(tree)):
            return Outcome("failed", "Replace the three dots with your own code.", line=line)
        used = exercise.all_used() if exercise else []
        names = self.environment.names() | self.functions_for(used)
        execute(tree, names)
        if exercise is None:
            return Outcome("ran", "Finished.")
        function = names.get(exercise.name)
        if not callable(function):
            raise Halt(
                f"There is no function called {exercise.name}. Keep the name on its def line."
            )
        if check:
            return self._check(exercise, function)
        example = exercise.cases()[0]
        got = self._try(exercise, function, example)
        details = {"Input": shown_call(exercise.name, example), "Came back": shown(got)}
        return Outcome("ran", "It ran. Press Check to test it on other inputs.", details)

    def functions_for(self, exercises: Iterable[Exercise]) -> dict[str, Function]:
        return {each.name: self.function_for(each) for each in exercises}

    def function_for(self, exercise: Exercise) -> Function:
        """The learner's own answer to an earlier exercise if it has passed, or else ours."""
        own = self.own.get(exercise.name)
        tree = ast.parse(normalise_whitespace(own or exercise.code_of("solution")))
        code, names = (
            compile_for_numpy(tree, EARLIER_FILE)
            if own
            else (compile(tree, "<course>", "exec"), {})
        )
        with Environment().activated():
            return kept_apart(
                exercise.name, code, **names, **self.functions_for(exercise.all_used())
            )

    def _try(self, exercise: Exercise, function: Function, arguments: tuple[Any, ...]) -> Any:
        self._calling = {"Input": shown_call(exercise.name, arguments)}
        return plain(call(function, arguments))

    def _check(self, exercise: Exercise, function: Function) -> Outcome:
        cases = exercise.cases()
        results, printed = [], []
        for arguments in cases:
            # Only what was printed for the input on show is any help.
            self.environment.output.parts = []
            results.append(self._try(exercise, function, arguments))
            printed.append(self.environment.output.parts)
        self.environment.output.parts = []
        answers = [plain(call(exercise.solution, arguments)) for arguments in cases]
        for arguments, got, expected, parts in zip(cases, results, answers, printed, strict=True):
            if not same(got, expected):
                self.environment.output.parts = parts
                details = {
                    "Input": shown_call(exercise.name, arguments),
                    "Expected": shown(expected),
                    "Came back": shown(got),
                }
                return Outcome("failed", diagnosis(exercise, results, answers), details)
        return Outcome("passed", f"Right on all {len(cases)} inputs.")


def execute(tree: ast.Module, names: dict[str, Any]) -> None:
    code, needed = compile_for_numpy(tree, LEARNER_FILE)
    names |= needed
    exec(code, names)


def without_earlier_answers(exercise: Exercise, attempt: Attempt) -> Outcome | None:
    """Two right answers in different styles may not fit together. That makes neither one wrong."""
    used = [each.name for each in exercise.all_used() if each.name in attempt.own]
    for left_out in [[name] for name in used] + [used] * (len(used) > 1):
        other = Attempt(attempt.code, {n: c for n, c in attempt.own.items() if n not in left_out})
        outcome = other.make(partial(other.run, exercise, check=True))
        if outcome.verdict == "passed":
            attempt.environment.output.parts = []
            names = " and ".join(left_out)
            return outcome._replace(
                message=f"{outcome.message} That is with our {names}: it does not work with yours. "
                "Look at what yours gives back, and whether it changes the lists that it is given."
            )
        if other.aborted:
            break
    return None


def diagnosis(exercise: Exercise, results: list[Any], answers: list[Any]) -> str:
    wrong = [pair for pair in zip(results, answers, strict=True) if not same(*pair)]
    got, expected = wrong[0]
    if got is None:
        return "Nothing came back. Use return to hand back the answer: print only shows it."
    for mistake in exercise.mistakes:
        pairs = zip(exercise.cases(), results, strict=True)
        if all(same(result, plain(call(mistake, arguments))) for arguments, result in pairs):
            return vars(mistake)["message"]
    if all(same_shape(each, expected) and same(each, results[0]) for each in results):
        return "Every input gets the same answer. Work it out from the values that are passed in."
    if not same_shape(got, expected):
        return "What came back has the wrong shape. Compare its brackets with the expected answer."
    if same(results, answers, NEARLY):
        return (
            "Nearly right: every answer is very close. Look for a rounded number, such as 2.718 "
            "in place of math.e."
        )
    if len(wrong) == len(results):
        count = f"All {len(results)} inputs get"
    else:
        count = f"{len(wrong)} of the {len(results)} inputs {'gets' if len(wrong) == 1 else 'get'}"
    return f"{count} the wrong answer. Try working this one out by hand."


def first_blank(tree: ast.Module) -> int | None:
    """The first line with `...` left in it, other than numpy's `array[..., 0]`."""
    nodes = list(ast.walk(tree))
    slices = [node.slice for node in nodes if isinstance(node, ast.Subscript)]
    indices = {id(part) for each in slices if isinstance(each, ast.Tuple) for part in each.elts}
    blanks = [
        n for n in nodes if isinstance(n, ast.Constant) and n.value is ... and id(n) not in indices
    ]
    return min((node.lineno for node in blanks), default=None)
