from typing import NamedTuple


class Row(NamedTuple):
    what: str
    ours: list[float]
    against: str
    theirs: list[float]
    unit: str
    more_is_better: bool = False
    must: float | None = None
    """The least ratio that the project aims to hold."""
