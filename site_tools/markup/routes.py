"""The blocks that follow the menu: a lesson's facts, the way on from it, and the home page's lists."""

from xml.etree.ElementTree import Element, SubElement

from site_tools.drawing.descriptions import listed
from site_tools.drawing.numbers import counted
from site_tools.markup.context import Context
from site_tools.model.blocks import Block
from site_tools.model.course import Course
from site_tools.model.mistakes import AuthoringError
from site_tools.model.page import ROUTES, Page

BUTTON = "nn-button primary"
NUMBER_WORDS = (  # noqa: SIM905
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
).split()


def in_words(count: int) -> str:
    return NUMBER_WORDS[count] if count < len(NUMBER_WORDS) else str(count)


def paragraph(words: str = "", look: str | None = None) -> Element:
    element = Element("p", {"class": look} if look else {})
    element.text = words
    return element


def facts_line(block: Block, page: Page, course: Course) -> str:
    """The block's own text comes last, after a comma."""
    time = counted(page.minutes, "minute") if page.minutes else ""
    if time and page.periods > 1:
        time = f"{in_words(page.periods)} periods of {time}"
    if page.is_lesson:
        routes = listed(ROUTES[route].lower() for route in page.routes) if page.routes else ""
        facts = [routes.capitalize(), time]
    else:
        covered = [each for each in course.lessons if set(each.routes) & set(page.routes)]
        lessons = covered and f"lessons {listed([each.number or each.title for each in covered])}"
        if covered == course.lessons:
            lessons = f"all {in_words(len(covered))} lessons"
        facts = [time, counted(sum(each.marks for each in page.questions), "mark"), lessons or ""]
    return ", ".join(filter(None, [" · ".join(filter(None, facts)), block.text.strip()]))


def facts(block: Block, context: Context) -> Element:
    return paragraph(facts_line(block, context.page, context.course), "lesson-facts")


def next_buttons(_: Block, context: Context) -> Element:
    page, row = context.page, paragraph(look="nn-onward")
    onwards: dict[Page, list[str]] = {}
    for name in page.routes:
        route = context.course.route(name)
        for following in route[[*route, page].index(page) + 1 :][:1]:
            onwards.setdefault(following, []).append(ROUTES[name])
    for following, names in onwards.items():
        words = f"{'Both routes' if len(names) > 1 else names[0]}: {following.title}"
        context.link(row, words, following.source, BUTTON).tail = "\n"
    return row


def start_buttons(_: Block, context: Context) -> Element:
    row = paragraph(look="nn-onward")
    for first in context.course.lessons[:1]:
        context.link(row, "Start the course", first.source, f"{BUTTON} nn-continue").tail = "\n"
    SubElement(row, "a", {"class": "nn-button", "href": "#routes"}).text = "Choose a route"
    return row


def route_card(block: Block, context: Context) -> Element:
    """In the block's text, `{count}` stands for the number of lessons."""
    if block.argument not in ROUTES:
        raise AuthoringError(f"There is no route '{block.argument}'. Choose: {', '.join(ROUTES)}.")
    name, pages = ROUTES[block.argument], context.course.route(block.argument)
    words = block.text.strip().replace("{count}", in_words(sum(x.is_lesson for x in pages)))
    card, pills, start = (
        Element("div", {"class": "nn-route"}),
        paragraph(look="nn-pills"),
        paragraph(),
    )
    SubElement(card, "h3").text = name
    card.extend([paragraph(words[:1].upper() + words[1:]), pills, start])
    for page in pages:
        pill = context.link(
            pills, "Mock exam" if page.is_exam else page.number or page.title, page.source
        )
        pill.set("title", page.heading.removeprefix(f"{page.number}. "))
        pill.tail = " "
    for first in pages[:1]:
        context.link(start, f"Start the {name.lower()}", first.source, BUTTON)
    return card


def lesson_cards(_: Block, context: Context) -> Element:
    grid = Element("div", {"class": "grid cards"})
    cards = SubElement(grid, "ul")
    for lesson in context.course.lessons:
        card = SubElement(cards, "li")
        context.link(SubElement(card, "p"), lesson.heading or lesson.title, lesson.source)
        if lesson.guiding_question:
            card.append(paragraph(lesson.guiding_question))
        if "exam" in lesson.routes:
            add_route_tag(SubElement(card, "p"))
    return grid


def add_route_tag(parent: Element) -> None:
    SubElement(parent, "span", {"class": "nn-route-tag"}).text = ROUTES["exam"]
