"""Mistakes in a lesson stop the build, so that no learner meets them. One build finds them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple


class AuthoringError(Exception):
    """The message says what is wrong and how to fix it. `Mistakes.at` adds the place."""


class Mistake(NamedTuple):
    file: str
    """Its path from the docs folder."""
    line: int
    fault: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.fault}"


class Mistakes(set[Mistake]):
    def note(self, file: str, line: int, fault: str) -> None:
        self.add(Mistake(file, line, fault))

    @contextmanager
    def at(self, file: str, line: int) -> Iterator[None]:
        """An AuthoringError ends this piece of work, and the build goes on to the next."""
        try:
            yield
        except AuthoringError as error:
            self.note(file, line, str(error))


def line_with(words: str, lines: list[str], start: int = 1) -> int:
    """The number of the first line from `start` that holds the first line of `words`."""
    wanted = words.strip().partition("\n")[0]
    numbered = enumerate(lines[start - 1 :], start=start)
    return next((number for number, line in numbered if wanted in line), start)
