"""What a saved answer can name. Run this file to add new questions and options to the record."""

import json
from pathlib import Path

from site_tools.model.option_ids import saved_items
from tests.course.questions import COURSE

RECORD = Path(__file__).with_suffix(".json")


def names_in(course):
    names = {}
    for page in course.pages.values():
        names |= {each.id: set() for each in page.practice}
        for question in page.questions:
            keys = {key for item in saved_items(question) for key in (item.key, item.partner.key)}
            names[question.id] = keys - {""}
    return names


def released():
    return {name: set(keys.split()) for name, keys in json.loads(RECORD.read_bytes()).items()}


def missing(wanted, found):
    return {
        name: keys - found.get(name, set())
        for name, keys in wanted.items()
        if name not in found or keys - found[name]
    }


if __name__ == "__main__":
    old, new = released(), names_in(COURSE)
    both = {x: " ".join(sorted(old.get(x, set()) | new.get(x, set()))) for x in sorted(old | new)}
    RECORD.write_text(json.dumps(both, indent=2) + "\n")
