"""A sheet and its mark scheme, each as a whole page with no theme and no script to load."""

import json
import posixpath
from typing import NamedTuple

from site_tools.drawing.markup import Content, Markup, classes, tag
from site_tools.drawing.numbers import counted
from site_tools.markup.addresses import moved, relative
from site_tools.markup.fragments import paragraphs
from site_tools.markup.paper.forms import prompt
from site_tools.markup.paper.kinds import KINDS
from site_tools.markup.paper.sheet import Entry, Section, Sheet

HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta name="robots" content="noindex"><link rel="icon" href="data:,">'
)


class Site(NamedTuple):
    """Addresses are from the top of the site."""

    name: str
    style_sheet: str
    listing: str | None


def addresses(source: str) -> tuple[str, str]:
    """Of a page's sheet and its mark scheme. Mirroring the page's path means that none can clash."""
    path = f"{posixpath.splitext(source)[0]}.html"
    return f"worksheets/{path}", f"mark-schemes/{path}"


def name_of(sheet: Sheet) -> str:
    return "Exam paper" if sheet.is_exam else "Worksheet"


def question_paper(sheet: Sheet, site: Site) -> str:
    fields = [tag("span", name, class_=name.lower()) for name in ("Name", "Class", "Date")]
    score = tag("span", f"/ {sheet.marks}", class_="score")
    body = (
        tag("p", fields, score, class_="learner"),
        instructions(sheet) if sheet.is_exam else None,
        [asked_in(sheet, each) for each in sheet.parts],
    )
    return document(sheet, site, addresses(sheet.page.source)[0], name_of(sheet), body)


def mark_scheme(sheet: Sheet, site: Site) -> str:
    answers = {
        each.number: KINDS[each.question.kind].answer(each.question) for each in sheet.entries
    }

    def answered(entry: Entry) -> Markup:
        key, rule, detail = answers[entry.number]
        verdict = tag("p", tag("strong", key, class_="key"), " ", rule, class_="verdict")
        words = tag("div", entry.context, prompt(entry.question), class_="asked")
        revise = [tag("p", f"Revise · {each}", class_="revise") for each in entry.revise]
        return numbered(
            entry, words, verdict, detail, paragraphs(entry.question.explanation), revise
        )

    keys = [tag("li", tag("b", str(number)), " ", each.key) for number, each in answers.items()]
    sections = [section(sheet, each, map(answered, each.entries)) for each in sheet.parts]
    body = tag("ul", keys, class_="glance", aria_label="The answers at a glance"), sections
    return document(sheet, site, addresses(sheet.page.source)[1], "Mark scheme", body, "scheme")


def instructions(sheet: Sheet) -> Markup:
    return tag(
        "div",
        sheet.sections[0].introduction,
        tag("p", "Write on this paper. The marks for each question are in square brackets."),
        class_="instructions",
    )


def section(sheet: Sheet, part: Section, *content: Content) -> Markup:
    marks = counted(part.marks, "mark")
    if part is sheet.extension and len(sheet.parts) > 1:
        marks += ", not in the total"
    heading = tag("h2", part.heading, " ", tag("small", marks)) if part.heading else None
    return tag("section", heading, content)


def asked_in(sheet: Sheet, part: Section) -> Markup:
    # What stands above the first heading is among the instructions.
    opening = part.heading and part.introduction and tag("div", part.introduction, class_="opening")
    return section(sheet, part, opening, map(asked, part.entries))


def asked(entry: Entry) -> Markup:
    question, kind = entry.question, KINDS[entry.question.kind]
    how = tag("p", kind.instruction, class_="how") if kind.instruction else None
    words = tag("div", entry.context, prompt(question), how, class_="asked")
    return numbered(entry, words, kind.form(question))


def numbered(entry: Entry, *content: Content) -> Markup:
    """It has no id, because an author's name for a question can hint at the answer."""
    return tag(
        "div",
        tag("b", str(entry.number), class_="number"),
        tag("div", content, class_="body"),
        tag("span", f"[{entry.marks}]", class_="marks"),
        class_=f"question {entry.question.kind}-kind",
    )


def document(sheet: Sheet, site: Site, here: str, name: str, body: Content, look: str = "") -> str:
    title = f"{name}: {sheet.page.title}"
    back = "Back to the exam" if sheet.is_exam else "Back to the lesson"
    bar = tag(
        "nav",
        tag("a", back, href=relative(sheet.page.address, here)),
        tag("a", "All worksheets", href=relative(site.listing, here)) if site.listing else None,
        tag("button", "Print", type="button", onclick="print()"),
    )
    facts = [site.name, name, counted(sheet.marks, "mark")]
    header = tag("header", tag("p", " · ".join(facts)), tag("h1", sheet.page.title))
    styles = relative(site.style_sheet, here)
    head = (
        HEAD,
        tag("title", title),
        # `tag` does not know that a link has no closing tag.
        Markup(tag("link", rel="stylesheet", href=styles).removesuffix("</link>")),
    )
    page = tag(
        "html",
        tag("head", head),
        tag("body", bar, tag("main", header, body, class_=classes(look))),
        lang="en",
        # The style sheet prints this at the foot of every page.
        style=f"--footer:{json.dumps(' '.join(title.split()), ensure_ascii=False)}",
    )
    return f"<!doctype html>{moved(page, sheet.page.address, here)}"
