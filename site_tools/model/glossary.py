"""The course's terms. glossary_text.py reads them."""

import re
from dataclasses import dataclass, replace
from itertools import product

from markdown.extensions.toc import slugify, slugify_unicode

from site_tools.model.section import Section


@dataclass(frozen=True, eq=False)
class Term:
    name: str
    taught: dict[Section, str]
    """In the course's order: each section that teaches it, and what that adds to its meaning."""
    forms: list[str]
    synonyms: list[str]
    """More words that fill a gap in its place. Lessons are not searched for them."""
    extension: bool
    line: int

    @property
    def anchor(self) -> str:
        return slugify(self.name, "-") or slugify_unicode(self.name, "-")

    def within(self, sources: list[str]) -> "Term | None":
        """As these pages teach it, in their order. None if they do not."""
        kept = [each for each in self.taught if each.page in sources]
        kept.sort(key=lambda section: sources.index(section.page))
        if not kept:
            return None
        # Each sentence leans on those before, so the first lesson that is kept takes them all.
        written = list(self.taught)
        opening = written[: written.index(kept[0]) + 1]
        taught = {each: "" if each in opening else self.taught[each] for each in kept}
        return replace(self, taught=taught | {kept[0]: self.meaning(opening)})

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

    def uses_in(self, text: str) -> list[tuple[Term, re.Match[str]]]:
        return [
            (self._by_form[" ".join(use[1].lower().split())], use)
            for use in self._pattern.finditer(text)
        ]


def same_word(written: str, singular: str) -> bool:
    return written.lower() in [singular.lower() + ending for ending in ("", "s", "es")]
