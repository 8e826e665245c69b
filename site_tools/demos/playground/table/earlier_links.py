"""A link with no `corrections` was made under simpler rules. Its run needs the rows that they gave."""

from site_tools.demos.playground.table import stray_rows
from site_tools.demos.playground.table.file import File
from site_tools.demos.playground.table.heading import counts_from_zero
from site_tools.demos.playground.table.reading import Table

EARLIER = "link=earlier"
PLAIN_SUMMARIES = {"total", "totals", "grand total", "sum", "average", "mean"}


def as_read_earlier(file: File, label: int) -> dict[str, str]:
    """The corrections that give those rows. The preview shows them, so each can be taken back."""
    corrections: dict[str, str] = {}
    table = Table(file, corrections)
    if table.heading is not None:
        names = table.shape.rows[table.heading]
        if table.shape.numbers(names) and not counts_from_zero(names):
            corrections = {"heading": "0"}
            table = Table(file, dict(corrections))
    grid, end = table.grid, len(table.grid.rows)
    while end and PLAIN_SUMMARIES & {cell.strip(" :").lower() for cell in grid.cells(end - 1)}:
        end -= 1
    for row, reason in table.strays.items():
        if reason == stray_rows.SUMMARY and row < end:
            corrections[f"row.{grid.lines[row]}"] = "in"
    for place, column in enumerate(table.columns):
        if column.doubtful_number and table.marks != {","}:
            corrections[f"mark.{place}"] = "point"
        if column.kind == "words" and column.gaps_answer == "word":
            corrections[f"gaps.{place}"] = "out"
        if place == label and (column.unit or column.kind == "dates"):
            corrections[f"kind.{place}"] = "words"
    return corrections
