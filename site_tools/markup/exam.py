"""`/// hand-in` makes its page an exam, marked at the end by browser/questions/exam.ts."""

from xml.etree.ElementTree import Element, SubElement

from site_tools.drawing.markup import Content, Markup, tag
from site_tools.markup.buttons import button
from site_tools.markup.context import Context
from site_tools.model.blocks import Block
from site_tools.model.question import Question


def hand_in(_: Block, context: Context) -> Element:
    holder = Element("div", {"class": "nn-hand-in"})
    SubElement(holder, "h2", id="hand-in", tabindex="-1").text = "Your result"
    holder.append(context.raw(desk()))
    return holder


def frame_for_exam(holder: Element, question: Question, context: Context) -> None:
    """Adds a question's number, and the sections to revise."""
    number = context.page.questions.index(question) + 1
    heading = Element("h3", id=f"question-{number}", tabindex="-1")
    heading.set("data-search-exclude", "true")
    heading.text = f"Question {number}"
    holder.insert(0, heading)
    links = SubElement(
        holder, "div", {"class": "nn-revise", "data-search-exclude": "true"}, hidden=""
    )
    for section in question.revise:
        context.link(links, context.course.name_of(section), section.address)


def gather_paper(root: Element, context: Context) -> None:
    """Puts all that follows an exam's title into one `<nn-exam>`."""
    if paper := context.page.paper_id:
        exam = Element("nn-exam", {"data-state": "open", "id": paper})
        exam.extend(part for part in root if part.tag != "h1")
        first_section = next((i for i, part in enumerate(exam) if part.tag in ("h2", "div")), 0)
        exam.insert(first_section, context.raw(notices()))
        root[:] = [*root.findall("h1"), exam]


def when(states: str, *content: Content) -> Markup:
    """Shown only in these states of the exam."""
    return tag("div", content, data_when=states)


def dialog(name: str, label: str, words: Content, *buttons: Markup) -> Markup:
    return tag(
        "dialog",
        tag("p", words, id=f"{name}-warning"),
        tag("div", buttons, class_="nn-row"),
        class_="nn-dialog",
        data_slot=name,
        aria_label=label,
        aria_describedby=f"{name}-warning",
    )


def notices() -> Markup:
    # Not a div, because the search index would stop leaving it out at the first inner one.
    return tag(
        "section",
        when("marking marked", tag("p", "You have handed this in."), button("result", "My result")),
        when("cleared", tag("p", "This is a fresh paper.")),
        tag("div", data_slot="versions"),
        class_="nn-notices",
        tabindex=-1,
        data_search_exclude="true",
    )


def desk() -> Markup:
    scores = [
        tag("div", tag("span", label, class_="nn-label"), tag("strong", data_slot=name))
        for name, label in [("choice", "Choices"), ("written", "Written"), ("total", "Total")]
    ]
    return tag(
        "section",
        when(
            "open cleared",
            tag("p", "Nothing is marked until you hand in. After that, answers cannot be changed."),
            tag(
                "div",
                button("ask", "Hand in", primary=True),
                tag("p", role="status", data_slot="reminder"),
                class_="nn-row",
            ),
        ),
        when("marking marked", tag("div", scores, class_="nn-exam-scores")),
        when(
            "marking",
            tag("p", "Now mark your written answers. Under each, tick the points that you made."),
            tag(
                "div",
                button("mark", "Mark my written answers", primary=True),
                button("finish", "I have no points to tick"),
                class_="nn-row",
            ),
        ),
        when(
            "marked",
            tag("h3", "What to revise"),
            tag("p", data_slot="advice"),
            tag("ul", data_slot="revise"),
            button("ask-again", "Sit it again"),
        ),
        dialog(
            "hand-in",
            "Hand in",
            (tag("strong", data_slot="missing"), " You cannot change an answer after this."),
            button("back", "Keep working"),
            button("hand-in", "Hand in now", primary=True),
        ),
        dialog(
            "again",
            "Sit it again",
            "This gives you a blank paper. This one is kept, and you can bring it back.",
            button("cancel", "Cancel"),
            button("again", "Start a blank paper", primary=True),
        ),
        data_search_exclude="true",
    )
