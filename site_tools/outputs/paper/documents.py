"""A sheet and its mark scheme, each as a whole page with no theme and no script to load."""

import json
from dataclasses import replace
from typing import NamedTuple

from site_tools.drawing.markup import Content, Markup, classes, tag
from site_tools.drawing.numbers import counted
from site_tools.markup.addresses import relative
from site_tools.markup.fragments import paragraphs
from site_tools.markup.routes import facts_line
from site_tools.model.course import Course
from site_tools.model.sheet import Entry, Sheet, SheetPart, addresses
from site_tools.outputs.paper.forms import prompt
from site_tools.outputs.paper.kinds import KINDS
from site_tools.outputs.pictures import moved, moved_question

HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta name="robots" content="noindex"><link rel="icon" href="data:,">'
)


class Site(NamedTuple):
    name: str
    style_sheet: str
    """Its address from the top of the site."""
    course: Course


def documents(sheet: Sheet, site: Site) -> dict[str, str]:
    """The sheet and its mark scheme, by their addresses."""
    paper, scheme = addresses(sheet.page.source)
    places = sheet.page.address, paper  # both are equally deep

    def printable(part: SheetPart) -> SheetPart:
        entries = [
            Entry(x.number, moved_question(x.question, *places), moved(x.context, *places))
            for x in part.entries
        ]
        return SheetPart(part.heading, moved(part.introduction, *places), entries)

    sections, extension = [*map(printable, sheet.sections)], printable(sheet.extension)
    sheet = replace(sheet, sections=sections, extension=extension)
    return {paper: question_paper(sheet, site), scheme: mark_scheme(sheet, site)}


def prose(markdown: str) -> Markup:
    return paragraphs(markdown, links=False)


def question_paper(sheet: Sheet, site: Site) -> str:
    fields = [tag("span", name, class_=name.lower()) for name in ("Name", "Class", "Date")]
    score = tag("span", f"/ {sheet.marks}", class_="score")
    body = (
        tag("p", fields, score, class_="learner"),
        instructions(sheet, site.course) if sheet.is_exam else None,
        [asked_in(sheet, each) for each in sheet.parts],
    )
    return document(sheet, site, addresses(sheet.page.source)[0], sheet.name, body)


def mark_scheme(sheet: Sheet, site: Site) -> str:
    answers = {
        each.number: KINDS[each.question.kind].answer(each.question) for each in sheet.entries
    }

    def answered(entry: Entry) -> Markup:
        key, rule, detail = answers[entry.number]
        verdict = tag("p", tag("strong", key, class_="key"), " ", rule, class_="verdict")
        words = tag("div", prose(entry.context), prompt(entry.question), class_="asked")
        names = dict.fromkeys(map(site.course.name_of, entry.question.revise))
        revise = [tag("p", f"Revise · {each}", class_="revise") for each in names]
        return numbered(
            entry, words, verdict, detail, paragraphs(entry.question.explanation), revise
        )

    keys = [tag("li", tag("b", str(number)), " ", each.key) for number, each in answers.items()]
    sections = [section(sheet, each, map(answered, each.entries)) for each in sheet.parts]
    body = tag("ul", keys, class_="glance", aria_label="The answers at a glance"), sections
    return document(sheet, site, addresses(sheet.page.source)[1], "Mark scheme", body, "scheme")


def instructions(sheet: Sheet, course: Course) -> Markup:
    facts = [facts_line(x, sheet.page, course) for x in sheet.page.blocks if x.name == "facts"]
    return tag(
        "div",
        [tag("p", line, class_="lesson-facts") for line in facts],
        prose(sheet.sections[0].introduction),
        tag("p", "Write on this paper. The marks for each question are in square brackets."),
        class_="instructions",
    )


def section(sheet: Sheet, part: SheetPart, *content: Content) -> Markup:
    marks = counted(part.marks, "mark")
    if part is sheet.extension and len(sheet.parts) > 1:
        marks += ", not in the total"
    heading = tag("h2", part.heading, " ", tag("small", marks)) if part.heading else None
    return tag("section", heading, content)


def asked_in(sheet: Sheet, part: SheetPart) -> Markup:
    # What stands above the first heading is among the instructions.
    words = part.heading and prose(part.introduction)
    opening = words and tag("div", words, class_="opening")
    return section(sheet, part, opening, map(asked, part.entries))


def asked(entry: Entry) -> Markup:
    question, kind = entry.question, KINDS[entry.question.kind]
    how = tag("p", kind.instruction, class_="how") if kind.instruction else None
    words = tag("div", prose(entry.context), prompt(question), how, class_="asked")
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
    listings = [page.address for page in site.course.pages.values() if page.has("worksheets")]
    bar = tag(
        "nav",
        tag("a", back, href=relative(sheet.page.address, here)),
        [tag("a", "All worksheets", href=relative(each, here)) for each in listings[:1]],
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
    return f"<!doctype html>{page}"
