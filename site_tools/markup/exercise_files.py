"""Finds the exercises' Python files, and checks that each one can be set and passed."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from site_tools.markup.author_files import files_under, text_of
from site_tools.markup.blocks import current
from site_tools.markup.mistakes import AuthoringError

GRADING = "site_tools.runtime.grading"


def exercise_sources(docs: Path) -> dict[str, str]:
    sources: dict[str, str] = {}
    for path in files_under(docs, "*.py"):
        if path.stem in sources:
            raise AuthoringError(f"Two exercise files are called {path.name}. Rename one.")
        sources[path.stem] = text_of(path)
    return sources


@contextmanager
def mistakes_explained(block: str, sources: dict[str, str]) -> Iterator[None]:
    """An exercise's file is the author's own code, so an error in it gets its file and line."""
    try:
        yield
    except current(f"{GRADING}.exercise").ExerciseError as error:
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


def solved_cases(exercise: Any) -> list[tuple[tuple[Any, ...], Any]]:
    """Each case with its answer. A fault left until a learner's check would be blamed on them."""
    module, values = current(f"{GRADING}.exercise"), current(f"{GRADING}.values")
    plain, cases = values.plain, exercise.cases()

    def require(holds: object, fault: str) -> None:
        if not holds:
            raise module.ExerciseError(f"In {exercise.name}.py, {fault}")

    require(
        isinstance(exercise.hints, list | tuple), 'HINTS must be a list, such as ["Try this."].'
    )
    require(
        cases and all(isinstance(case, tuple | list) for case in cases),
        "cases must give the arguments for each try in brackets, such as (3,).",
    )
    answers = [plain(module.call(exercise.solution, case)) for case in cases]
    require(
        values.same(answers, answers),
        "solution must return numbers, or lists of them. For True and False, use 1 and 0.",
    )
    return list(zip(cases, answers, strict=True))
