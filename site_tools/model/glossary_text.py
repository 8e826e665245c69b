"""Reads glossary.toml, the one place where the course's terms are defined."""

import re
import tomllib
from collections.abc import Callable
from typing import Any

from site_tools.model.glossary import Term
from site_tools.model.mistakes import AuthoringError, Mistakes, line_with
from site_tools.model.section import Section

FILE = "glossary.toml"


def read_terms(text: str, require: Callable[[Section], None], mistakes: Mistakes) -> list[Term]:
    """`require` raises an AuthoringError for a section that does not exist."""
    try:
        entries = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"line (\d+)", str(error))  # it has no attribute for this before 3.14
        mistakes.note(FILE, int(place[1]) if place else 1, f"This cannot be read: {error}.")
        return []
    terms: dict[str, Term] = {}
    lines = [re.sub("[\"']", "", line) for line in text.split("\n")]
    for name, entry in entries.items():
        start = line_with(f"[{name}]".replace("'", "") if isinstance(entry, dict) else name, lines)
        with mistakes.at(FILE, start):
            term = checked_term(name, entry, start)
            if twin := terms.get(term.anchor):
                raise AuthoringError(
                    f"'{name}' and '{twin.name}' are too alike to link to. Rename one."
                )
            terms[term.anchor] = term
            for section in list(term.taught):
                try:
                    require(section)
                except AuthoringError as error:
                    line = line_with("#".join(section), lines, start)
                    mistakes.note(FILE, line, f"In '{name}': {error}")
                    del term.taught[section]
    return list(terms.values())


def checked_term(name: str, entry: Any, line: int) -> Term:
    def require(holds: object, fault: str) -> None:
        if not holds:
            raise AuthoringError(f"'{name}' {fault}")

    require(re.match(r".*\w", name), "needs a letter in its name.")
    require(isinstance(entry, dict), "must be in square brackets, on a line of its own.")
    lists = {"forms": entry.get("forms", [name]), "synonyms": entry.get("synonyms", [])}
    meanings = {key: entry[key] for key in sorted(entry.keys() - {*lists, "extension"})}
    for key, words in meanings.items():
        require(
            "#" in key and isinstance(words, str),
            f"has '{key}', which is not 'forms', 'synonyms', 'extension' or a section with its meaning.",
        )
    require(
        next(iter(meanings.values()), ""),
        """needs a meaning, such as "02-one-neuron#do-it-by-hand" = "What it means.".""",
    )
    for key, words in lists.items():
        require(
            isinstance(words, list) and all(isinstance(x, str) and x.strip() for x in words),
            f"""needs its {key} in a list, such as ["neuron", "node"].""",
        )
    forms, synonyms = ([" ".join(each.split()) for each in words] for words in lists.values())
    taught = {Section.named(key): " ".join(words.split()) for key, words in meanings.items()}
    return Term(name, taught, forms, synonyms, bool(entry.get("extension")), line)
