"""A section of a lesson, which terms and exam questions name as `02-one-neuron#do-it-by-hand`."""

from typing import NamedTuple


class Section(NamedTuple):
    lesson: str
    anchor: str

    @classmethod
    def named(cls, name: str) -> "Section":
        lesson, _, anchor = name.partition("#")
        return cls(lesson, anchor)

    @property
    def page(self) -> str:
        return f"lessons/{self.lesson}/index.md"

    @property
    def address(self) -> str:
        return f"{self.page}#{self.anchor}"
