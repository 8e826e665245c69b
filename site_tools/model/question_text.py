"""Reads the text of a question block, and checks that it can be marked."""

import math
import re
from collections import Counter
from collections.abc import Iterator

from site_tools.model.blocks import Block, Report
from site_tools.model.question import GAP, Gap, Item, Partner, Question, key_of
from site_tools.model.section import Section

ITEM = re.compile(r"- +(?:\[([ xX]|true|false)\] +)?(.*)")
NEARLY_AN_ITEM = re.compile(r"\s*[-*+]\s*\[([ xX]?|true|false)\]\s")
OWN_KEY = re.compile(r" +\{#([a-z0-9-]+)\}(?= |$)")

RIGHT_OR_WRONG = ("x", " ")
MARKS: dict[str, tuple[str, ...]] = {
    "choice": RIGHT_OR_WRONG,
    "several": RIGHT_OR_WRONG,
    "true-false": ("true", "false"),
    "match": ("",),
    "order": ("",),
    "blanks": ("", " "),
    "number": RIGHT_OR_WRONG,
    "written": ("",),
    "predict": RIGHT_OR_WRONG,
}
"""For each kind of question, what may stand in the brackets of an item."""

Faults = Iterator[tuple[Item | int | None, str]]
"""Each is at an item, at a line, or in the question as a whole."""


def read_question(block: Block, report: Report) -> Question | None:
    """None if it has a mistake."""
    options = block.options
    question = Question(block.argument, options["kind"], str(options["title"] or ""))
    question.paper = options.get("paper", True)
    question.revise = tuple(map(Section.named, options.get("revise", "").split()))
    if options.get("tolerance") is not None:
        question.tolerance = Item("", str(options["tolerance"])).number
    # A later step would only repeat the faults of an earlier one.
    for step in read_text(question, block), check_items(question), check_whole(question):
        faults = list(step)
        for place, fault in faults:
            line = place.line if isinstance(place, Item) else place or block.line
            report(line, f"The question '{question.id}' {fault}")
        if faults:
            return None
    return question


def read_text(question: Question, block: Block) -> Faults:
    if question.kind not in MARKS:
        yield None, f"has the unknown kind '{question.kind}'. Choose from: {', '.join(MARKS)}."
    text, *after = re.split(r"^--- *$", block.text, maxsplit=1, flags=re.MULTILINE)
    question.explanation = "".join(after).strip()
    items, in_code = question.items, False
    for number, line in enumerate(text.split("\n"), start=block.text_line):
        in_code ^= line.startswith("```")
        words = line.strip()
        if not in_code and (found := ITEM.fullmatch(line)):
            items.append(Item((found[1] or "").lower(), found[2].strip(), line=number))
        elif not in_code and NEARLY_AN_ITEM.match(line):
            yield number, f"has the line '{words}'. Start an item at the margin, with '- ['."
        elif not items:
            question.prompt += line + "\n"
        elif words and not line.startswith(" "):
            yield number, f"has the stray line '{words}'. Indent it, or put it after a line of ---."
        elif words.startswith(">") or items[-1].why:
            items[-1].why = f"{items[-1].why} {words.removeprefix('>').strip()}".strip()
        elif words:
            items[-1].text += f" {words}"
    name_items(question)


def keyed(text: str) -> tuple[str, str]:
    """Takes `{#key}` out of an item's words."""
    found = OWN_KEY.search(text)
    return found[1] if found else "", OWN_KEY.sub("", text, count=1).strip()


def name_items(question: Question) -> None:
    seen: Counter[str] = Counter()
    partners: dict[str, str] = {}
    for item in question.items:
        if question.kind == "match":
            item.text, _, partner = item.text.partition("=>")
            key, words = keyed(partner.rstrip())
            item.partner = Partner(partners.setdefault(words, key or key_of(words)), words)
        item.key, item.text = keyed(item.text.rstrip())
        seen[item.text] += not item.mark
        repeat = f"-{seen[item.text]}" if question.kind == "blanks" else ""
        item.key = item.key or key_of(item.text) + repeat


def starts(kind: str) -> str:
    return " or ".join(f"'- [{mark}] '" if mark else "'- '" for mark in MARKS[kind])


def check_items(question: Question) -> Faults:
    kind = question.kind
    if not question.prompt.strip():
        yield None, "has no text. Write it before the items."
    if kind == "blanks":
        yield from read_gaps(question)
    for index, item in enumerate(question.items):
        # A gap's slips are never saved, and two gaps may have one answer.
        earlier = [each for each in question.items[:index] if kind != "blanks" or not each.mark]
        excused = kind == "written" or (item.mark == "x" and kind != "several")
        if not item.text or NEARLY_AN_ITEM.match(f"- {item.text} "):
            fix = f"Start it with {starts(kind)}, then its words."
            yield item, f"has an item that cannot be read: '{item.text}'. {fix}"
        elif item.mark not in MARKS[kind]:
            yield item, f"needs '{item.text}' to start with {starts(kind)}."
        elif kind == "match" and not item.partner.text:
            yield item, "needs items like 'thing => partner'."
        elif not item.why and not excused:
            yield (
                item,
                f"does not explain '{item.text}'. Add an indented line that starts with '>'.",
            )
        elif kind == "number" and not math.isfinite(item.number):
            yield item, f"needs '{item.text}' to be a plain number."
        elif kind != "blanks" and any(each.text == item.text for each in earlier):
            yield item, "has the same item twice. Remove one."
        elif (kind != "blanks" or not item.mark) and any(x.key == item.key for x in earlier):
            yield item, f"has {{#{item.key}}} twice. Remove it from the newer item."
        elif any(x.partner.key == item.partner.key and x.partner != item.partner for x in earlier):
            fix = "Word them alike, or remove it from the newer one."
            yield item, f"has {{#{item.partner.key}}} on two different partners. {fix}"


def read_gaps(question: Question) -> Faults:
    """Each gap has an item with its hint, and that gap's foreseen slips follow it."""
    waiting = list(question.items)
    for number, words in enumerate(GAP.findall(question.prompt), start=1):
        answers = [each.strip() for each in words.split("|")]
        if not waiting or (waiting[0].mark, waiting[0].text) != ("", answers[0]):
            yield (
                None,
                f"needs a hint for gap {number}. After the text, list the gaps in order: a line "
                f"'- {answers[0]}', and under it an indented line that starts with '>'. "
                "Put each foreseen slip after its own gap.",
            )
            return
        question.gaps.append(Gap(answers, waiting.pop(0)))
        while waiting and waiting[0].mark:
            question.gaps[-1].slips.append(waiting.pop(0))
    if not question.gaps:
        yield None, "has no gap. Write one as [[answer]]."
    elif waiting:
        yield waiting[0], f"has a hint for '{waiting[0].text}', but no gap for it."


def check_whole(question: Question) -> Faults:
    kind, items, rights = question.kind, question.items, question.right_items
    fewest = 1 if kind in ("blanks", "number", "written") else 2
    if len(items) < fewest:
        yield None, f"needs at least {fewest} items that start with {starts(kind)}."
    elif "x" in MARKS[kind] and not rights:
        yield None, "has no right answer. Mark one with [x]."
    elif len(rights) > 1 and kind != "several":
        yield rights[1], "has more than one right answer. Mark only one, or add 'kind: several'."
    if kind in ("written", "predict") and not question.explanation:
        yield None, "has no answer. Put it after a line of ---."
    if kind == "number":
        tolerance = math.nan if question.tolerance is None else question.tolerance
        if not 0 <= tolerance < math.inf:
            yield None, "needs a tolerance, such as 'tolerance: 0.005'."
        for slip in question.slips if rights else []:
            if abs(slip.number - rights[0].number) <= tolerance:
                yield slip, f"would mark the slip {slip.text} right. Lower its tolerance."
    if question.revise and kind not in ("choice", "written"):
        yield None, "must be a choice or written, to be in an exam."
    elif len(question.revise) not in (0, 1, len(items) if kind == "written" else 1):
        yield None, "needs one section after 'revise', or one for each marking point."
