"""What every exercise must do, for the native grader and the one in the browser alike."""

from site_tools.runtime.grading.exercise import Exercise, call
from site_tools.runtime.grading.values import plain
from tests.course.questions import COURSE

SOURCES = COURSE.exercises


def trials(name):
    """Code to submit, whether it should pass, and words that the message should have."""
    exercise = Exercise(name, SOURCES)
    yield exercise.code_of("starter"), False, "three dots"
    for wrong in exercise.mistakes:
        yield exercise.code_of(wrong.__name__), False, wrong.message
    example = plain(call(exercise.solution, exercise.cases()[0]))
    yield f"def {name}(*arguments):\n    return {example!r}\n", False, ""
    yield exercise.code_of("solution"), True, "Right on all"
