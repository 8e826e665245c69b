"""Checks an answer in stages: can it be read, is it finished, does it run, is it right?"""

import ast
import gc
import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple

from site_tools.runtime.grading.exercise import Exercise, Function, call, with_all_used
from site_tools.runtime.grading.joining import kept_apart, plain
from site_tools.runtime.grading.live import Live
from site_tools.runtime.grading.plain_words import EARLIER_FILE, LEARNER_FILE, Halt, explain
from site_tools.runtime.grading.values import same, same_shape, shown, shown_call
from site_tools.runtime.grading.workbench import Workbench


class Outcome(NamedTuple):
    verdict: Literal["ran", "passed", "failed"]
    message: str
    details: Mapping[str, str] = {}
    line: int | None = None


def answer(request_json: str, send: Callable[[str], object] = lambda _: None) -> str:
    """Take a `Request` from browser/code/sandbox.ts, and give back a `Report`.

    Meanwhile, `send` gets whatever a project shows.
    """
    request = json.loads(request_json)
    attempt, sources = Attempt(request["code"], request["own"]), request["sources"]
    if project := request.get("project"):
        uses, live = [Exercise(name, sources) for name in project["uses"]], Live(send)
        outcome = attempt.make(lambda: attempt.run_project(uses, project["tools"], live))
        live.flush()
    else:
        exercise = Exercise(request["name"], sources) if request["name"] else None
        outcome = attempt.make(lambda: attempt.run(exercise, request["check"]))
    gc.collect()  # a run that filled the memory has left it full
    output = "".join(attempt.bench.printed.parts)
    return json.dumps({**outcome._asdict(), "output": output, "series": attempt.bench.series})


class Attempt:
    """`own` has the learner's code for each earlier exercise that they have passed."""

    def __init__(self, code: str, own: Mapping[str, str]) -> None:
        self.code, self.own = code, own
        self.bench = Workbench()
        self._calling: dict[str, str] = {}

    def make(self, run: Callable[[], Outcome]) -> Outcome:
        try:
            with self.bench.in_use():
                return run()
        except BaseException as error:
            message, line, original = explain(error)
            details = self._calling | ({"Python says": original} if original else {})
            return Outcome("failed", message, details, line)

    def run_project(self, uses: list[Exercise], tools: str, live: Live) -> Outcome:
        names = self.bench.names() | self.functions_for(with_all_used(uses))
        exec(compile(tools, "<course>", "exec"), names)
        names["show"] = live.show  # the one in the tools prints, for the downloaded script
        exec(compile(self.code, LEARNER_FILE, "exec"), names)
        return Outcome("ran", "Finished.")

    def run(self, exercise: Exercise | None, check: bool) -> Outcome:
        tree = ast.parse(self.code, LEARNER_FILE)
        if exercise and (line := first_blank(tree)):
            return Outcome("failed", "Replace the three dots with your own code.", line=line)
        names = self.bench.names() | self.functions_for(exercise.uses if exercise else [])
        exec(compile(tree, LEARNER_FILE, "exec"), names)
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
        source = own or exercise.code_of("solution")
        code = compile(source, EARLIER_FILE if own else "<course>", "exec")
        with Workbench().in_use():
            return kept_apart(exercise.name, code, **self.functions_for(exercise.uses))

    def _try(self, exercise: Exercise, function: Function, arguments: tuple[Any, ...]) -> Any:
        self._calling = {"Input": shown_call(exercise.name, arguments)}
        return plain(call(function, arguments))

    def _check(self, exercise: Exercise, function: Function) -> Outcome:
        cases = exercise.cases()
        results, printed = [], []
        for arguments in cases:
            # Only what was printed for the input on show is any help.
            self.bench.printed.parts = []
            results.append(self._try(exercise, function, arguments))
            printed.append(self.bench.printed.parts)
        self.bench.printed.parts = []
        for arguments, got, parts in zip(cases, results, printed, strict=True):
            expected = plain(call(exercise.solution, arguments))
            if not same(got, expected):
                self.bench.printed.parts = parts
                details = {
                    "Input": shown_call(exercise.name, arguments),
                    "Expected": shown(expected),
                    "Came back": shown(got),
                }
                return Outcome("failed", diagnosis(exercise, results, got, expected), details)
        return Outcome("passed", f"Right on all {len(cases)} inputs.")


def diagnosis(exercise: Exercise, results: list[Any], got: Any, expected: Any) -> str:
    if got is None:
        return "Nothing came back. Use return to hand back the answer: print only shows it."
    for wrong in exercise.mistakes:
        pairs = zip(exercise.cases(), results, strict=True)
        if all(same(result, plain(call(wrong, arguments))) for arguments, result in pairs):
            return vars(wrong)["message"]
    if all(same_shape(each, expected) and same(each, results[0]) for each in results):
        return "Every input gets the same answer. Work it out from the values that are passed in."
    if not same_shape(got, expected):
        return "What came back has the wrong shape. Compare its brackets with the expected answer."
    return "One input gets the wrong answer. Try working this one out by hand."


def first_blank(tree: ast.Module) -> int | None:
    """The first line with `...` left in it, other than numpy's `array[..., 0]`."""
    nodes = list(ast.walk(tree))
    slices = [node.slice for node in nodes if isinstance(node, ast.Subscript)]
    indices = {id(part) for each in slices if isinstance(each, ast.Tuple) for part in each.elts}
    blanks = [
        n for n in nodes if isinstance(n, ast.Constant) and n.value is ... and id(n) not in indices
    ]
    return min((node.lineno for node in blanks), default=None)
