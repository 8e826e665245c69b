"""From the bytes of a text file, or of pasted cells, to a grid."""

import csv
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator

from site_tools.demos.playground.table.grid import SAVE_AS_CSV, Grid
from site_tools.demos.playground.table.numbers import looks_like_number
from site_tools.demos.playground.wording import lines_named
from site_tools.runtime import data
from site_tools.runtime.controls import InputError

DECODER = "charset-normalizer.zip"
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252"]
"""A table has too few words to tell more apart: given them all, even UTF-8 gets misread."""
SAMPLE_LINES = 200
CONTROL_CODES = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufeff\u200b]")


def read_text(content: bytes) -> Grid:
    text, notes = _decoded(content)
    lines = plain(text).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    separator = _separator(lines[:SAMPLE_LINES])
    if separator == " ":
        lines = [line.replace("\t", " ").strip() for line in lines]
    run_on: list[int] = []
    grid = Grid(_rows(lines, separator, run_on), separator)
    if run_on:
        notes.append(
            f"A cell in quotation marks runs on from {lines_named(run_on)}, "
            "so the lines inside it are part of that row."
        )
    grid.notes += notes
    return grid


def plain(text: str) -> str:
    """Without hidden codes, and with one spelling for each accented letter."""
    return unicodedata.normalize("NFC", CONTROL_CODES.sub("", text))


def _decoded(content: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its letters had to be guessed."""
    # The browser has no other copy, and fetches this one only when a table is chosen.
    if (library := str(data.path(DECODER))) not in sys.path:
        sys.path.append(library)
    from charset_normalizer import from_bytes

    # Names and codes do not read like a language, so let it judge by what decodes, not by a sample.
    match = from_bytes(content, cp_isolation=ENCODINGS, steps=1, chunk_size=0).best()
    if match is None:
        raise InputError(f"It is not text in a form that can be read here. {SAVE_AS_CSV}")
    guessed = "Read as Western European text. If letters look wrong, save it as “CSV UTF-8”."
    return str(match), [guessed] if match.encoding == "cp1252" else []


def _separator(lines: list[str]) -> str:
    """The one that cuts the most lines into the same number of cells."""
    unquoted = re.sub(r'"[^"]*"', "_", "\n".join(line[:5000] for line in lines))
    lines = [line for line in unquoted.split("\n") if line.strip()]

    def evenness(counts: list[int]) -> int:
        return max(Counter(filter(None, counts)).values(), default=0)

    scores = {each: evenness([line.count(each) for line in lines]) for each in "\t;,|"}
    best = max(scores, key=scores.__getitem__)
    # Words have spaces too, so spaces win only if nothing else will do, or if they part numbers.
    spaced = [line.split() for line in lines]
    by_spaces = evenness([len(words) - 1 for words in spaced])
    if scores[best] * 2 <= len(lines) < by_spaces * 2:
        return " "
    if best == "," and by_spaces >= scores[best]:
        return " " if sum(map(_are_spaced_numbers, spaced)) * 2 > len(lines) else best
    return best


def _are_spaced_numbers(words: list[str]) -> bool:
    """Such as "0,31 0,50 yes", where the commas are decimal marks."""
    if any(word.endswith(",") for word in words):
        return False
    return sum(map(looks_like_number, words)) >= max(len(words) - 1, 2)


def _rows(lines: list[str], separator: str, run_on: list[int]) -> Iterator[tuple[int, list[str]]]:
    """It adds to `run_on` the first line of each row that takes several."""
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line:
                # A quotation mark that is never closed would swallow the rows after it.
                own = [f"{each}\n" for each in lines[line - 1 : reader.line_num]]
                next(csv.reader(own, delimiter=separator, skipinitialspace=True, strict=True))
                run_on.append(line)
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(
            f"Line {line} has a quotation mark that is not closed, or a huge cell. Remove it."
        ) from None
