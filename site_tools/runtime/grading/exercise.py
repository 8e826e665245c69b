"""An exercise is one Python file. docs/guide/authoring.md lists what goes in it."""

import ast
import copy
import random
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

Function = Callable[..., Any]

REQUIRED = ("TITLE", "HINTS", "starter", "solution", "cases")


class ExerciseError(Exception):
    """The exercise's own file is wrong."""


class Earlier(NamedTuple):
    name: str


def earlier(name: str) -> Any:
    """`sigmoid = earlier("sigmoid")` lets this exercise call the answer to that one."""
    return Earlier(name)


def mistake(message: str) -> Callable[[Function], Function]:
    """Marks a wrong solution. A learner whose code behaves like it is told `message`."""

    def marked(function: Function) -> Function:
        vars(function)["message"] = message
        return function

    return marked


@lru_cache(maxsize=64)
def compiled(name: str, source: str) -> CodeType:
    """An early exercise is read again for each one that builds on it."""
    return compile(source, f"{name}.py", "exec")


class Exercise:
    """`sources` has the text of each exercise's file, by the name of the function it asks for."""

    def __init__(self, name: str, sources: Mapping[str, str]) -> None:
        if name not in sources:
            raise ExerciseError(f"There is no file called {name}.py beside any lesson.")
        self.name, self.source = name, sources[name]
        members: dict[str, Any] = {}
        exec(compiled(name, self.source), members)
        if missing := [part for part in REQUIRED if part not in members]:
            raise ExerciseError(f"{name}.py needs to define {', '.join(missing)}.")
        self.uses = [Exercise(m.name, sources) for m in members.values() if isinstance(m, Earlier)]
        members |= {used.name: used.solution for used in self.uses}
        self.title: str = members["TITLE"]
        self.hints: list[str] = members["HINTS"]
        self.solution: Function = members["solution"]
        self.solution.__name__ = name  # shown when another exercise takes it as an argument
        self.mistakes = [m for m in members.values() if callable(m) and hasattr(m, "message")]
        self._cases = members["cases"]

    def cases(self) -> list[tuple[Any, ...]]:
        """Arguments to try. Learners are shown only the first."""
        return list(self._cases(random.Random(self.name)))

    def all_used(self) -> list["Exercise"]:
        """Every exercise that this builds on, each after the ones that it needs."""
        return with_all_used(self.uses)

    def code_of(self, function: str) -> str:
        """One of the file's functions, as a learner would write it."""
        body = ast.parse(self.source).body
        (found,) = (n for n in body if isinstance(n, ast.FunctionDef) and n.name == function)
        imports = [ast.unparse(node) for node in body if isinstance(node, ast.Import)]
        lines = self.source.splitlines()[found.lineno - 1 : found.end_lineno]
        lines[0] = lines[0].replace(function, self.name, 1)
        return "\n".join([*imports, *([""] * 2 if imports else []), *lines, ""])


def with_all_used(exercises: Iterable[Exercise]) -> list[Exercise]:
    """These and all that they build on, once each, and each after the ones that it needs."""
    chain = [each for used in exercises for each in (*used.all_used(), used)]
    return list({each.name: each for each in chain}.values())


def call(function: Function, arguments: tuple[Any, ...]) -> Any:
    """With copies, because a function may change what it is given."""
    return function(*copy.deepcopy(arguments))
