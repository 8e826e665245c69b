"""Checks that an exercise's Python file can be set and passed.

The grader is imported where it is used, because `serve` imports it afresh when it is edited.
"""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from site_tools.model.mistakes import AuthoringError

if TYPE_CHECKING:
    from site_tools.runtime.grading.exercise import Exercise


@contextmanager
def mistakes_explained(block: str, sources: dict[str, str]) -> Iterator[None]:
    """An exercise's file is the author's own code, so an error in it gets its file and line."""
    from site_tools.runtime.grading.exercise import ExerciseError

    try:
        yield
    except ExerciseError as error:
        raise AuthoringError(f"In '/// {block}': {error}") from None
    except SyntaxError as error:
        raise AuthoringError(f"{error.filename}, line {error.lineno}: {error.msg}") from None
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [each for each in frames if each.filename.removesuffix(".py") in sources]
        place = (
            f"{theirs[-1].filename}, line {theirs[-1].lineno}" if theirs else f"In '/// {block}'"
        )
        raise AuthoringError(f"{place}: {type(error).__name__}: {error}") from None


def solved_cases(exercise: "Exercise") -> list[tuple[tuple[Any, ...], Any]]:
    """Each case with its answer. A fault left until a learner's check would be blamed on them."""
    from site_tools.runtime.grading.exercise import ExerciseError, call
    from site_tools.runtime.grading.values import plain, same

    cases = exercise.cases()

    def require(holds: object, fault: str) -> None:
        if not holds:
            raise ExerciseError(f"In {exercise.name}.py, {fault}")

    require(
        isinstance(exercise.hints, list | tuple), 'HINTS must be a list, such as ["Try this."].'
    )
    require(
        cases and all(isinstance(case, tuple | list) for case in cases),
        "cases must give the arguments for each try in brackets, such as (3,).",
    )
    answers = [plain(call(exercise.solution, case)) for case in cases]
    require(
        same(answers, answers),
        "solution must return numbers, or lists of them. For True and False, use 1 and 0.",
    )
    return list(zip(cases, answers, strict=True))
