"""Reads glossary.toml, the one place where the course's terms are defined."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Any

from markdown.extensions.toc import slugify, slugify_unicode

from site_tools.markup.author_files import text_of
from site_tools.markup.mistakes import AuthoringError
from site_tools.markup.sections import Section

FILE = "glossary.toml"


@dataclass(frozen=True, eq=False)
class Term:
    name: str
    taught: dict[Section, str]
    """In the course's order: each section that teaches it, and what that adds to its meaning."""
    forms: list[str]
    synonyms: list[str]
    """More words that fill a gap in its place. Lessons are not searched for them."""
    extension: bool

    @property
    def anchor(self) -> str:
        return slugify(self.name, "-") or slugify_unicode(self.name, "-")

    def sections_up_to(self, page: str) -> list[Section]:
        """A term that is met early gets the meaning that it is first taught with."""
        return [each for each in self.taught if each.page <= page] or list(self.taught)[:1]

    def meaning(self, sections: list[Section]) -> str:
        return " ".join(filter(None, (self.taught[each] for each in sections)))


class Glossary:
    def __init__(self, terms: list[Term]) -> None:
        self.terms = terms
        self._by_form = {form.lower(): term for term in terms for form in term.forms}
        # Longest first, so that "hidden layer" is not read as "layer".
        forms = sorted(self._by_form, key=len, reverse=True)
        either = "|".join(r"\s+".join(map(re.escape, form.split())) for form in forms) or "(?!)"
        self._pattern = re.compile(rf"(?<![\w-])({either})(?:e?s)?(?![\w-])", re.IGNORECASE)
        # `mkdocs serve` reads every lesson again when one changes.
        self.uses_in = cache(self._uses_in)

    def with_synonyms(self, answers: list[str]) -> list[str]:
        """All that may be written for these. "Middle" counts for "hidden", as "layer" follows both."""
        found = list(answers)
        for term in self.terms:
            names = [term.name, *term.forms]
            for answer, name in product(answers, names):
                words = name.split()
                for count in range(1, len(words) + 1):
                    rest = " ".join(["", *words[count:]])
                    if same_word(answer, " ".join(words[:count])):
                        others = *term.forms, *term.synonyms
                        found += [x.removesuffix(rest) for x in others if x.endswith(rest)]
        spellings: dict[str, str] = {}
        for each in found:
            spellings.setdefault(each.lower(), each)
        return list(spellings.values())

    def _uses_in(self, text: str) -> list[tuple[Term, re.Match[str]]]:
        return [
            (self._by_form[" ".join(use[1].lower().split())], use)
            for use in self._pattern.finditer(text)
        ]


def same_word(written: str, singular: str) -> bool:
    return written.lower() in [singular.lower() + ending for ending in ("", "s", "es")]


def read_glossary(docs: Path) -> Glossary:
    path = docs / FILE
    return parsed(text_of(path) if path.is_file() else "")


@lru_cache(maxsize=1)
def parsed(text: str) -> Glossary:
    try:
        entries = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise AuthoringError(f"{FILE} cannot be read: {error}.") from None
    terms: dict[str, Term] = {}
    for name, entry in entries.items():
        term = checked_term(name, entry)
        if twin := terms.get(term.anchor):
            raise AuthoringError(
                f"In {FILE}, '{name}' and '{twin.name}' are too alike to link to. Rename one."
            )
        terms[term.anchor] = term
    return Glossary(list(terms.values()))


def checked_term(name: str, entry: Any) -> Term:
    def require(holds: object, fault: str) -> None:
        if not holds:
            raise AuthoringError(f"In {FILE}, '{name}' {fault}")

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
    return Term(name, taught, forms, synonyms, bool(entry.get("extension")))
