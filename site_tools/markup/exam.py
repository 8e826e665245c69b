"""`/// hand-in` makes its page an exam, marked at the end by browser/questions/exam.ts."""

from xml.etree.ElementTree import Element, SubElement

from pymdownx.blocks.block import Block

from site_tools.drawing.markup import Content, Markup, tag
from site_tools.markup.addresses import add_link
from site_tools.markup.blocks import PageProcessor, button, raw_html
from site_tools.markup.mistakes import AuthoringError
from site_tools.markup.question_text import key_of
from site_tools.markup.sections import Section

CODE = ".//*[@class='nn-practice code']"


def is_exam(root: Element) -> bool:
    return root.find("div[@class='nn-hand-in']") is not None


def paper_id(page: str) -> str:
    """Sittings are kept under this. If the page is renamed, they follow its questions."""
    return f"paper-{key_of(page)}"


class HandInBlock(Block):
    NAME = "hand-in"

    def on_create(self, parent: Element) -> Element:
        holder = SubElement(parent, "div", {"class": "nn-hand-in"})
        SubElement(holder, "h2", id="hand-in", tabindex="-1").text = "Your result"
        holder.append(raw_html(self.md, desk()))
        return holder


class ExamPaper(PageProcessor):
    """Numbers the questions, and gathers all that follows the title into one `<nn-exam>`."""

    def run(self, root: Element) -> None:
        if not is_exam(root):
            return
        if root.findall(".//details//*[@class='nn-practice']") or root.findall(CODE):
            raise AuthoringError(
                "An exam cannot hold code to write, or a question in a fold. Move it to a lesson."
            )
        for number, question in enumerate(root.findall(".//div[@class='nn-practice']"), start=1):
            heading = Element("h3", id=f"question-{number}", tabindex="-1")
            heading.set("data-search-exclude", "true")
            heading.text = f"Question {number}"
            question.insert(0, heading)
            try:
                question.append(self.revision_links(question.attrib.pop("data-revise", "")))
            except AuthoringError as error:
                raise AuthoringError(f"In question {number} of this exam: {error}") from None
        exam = Element("nn-exam", {"data-state": "open", "id": paper_id(self.page)})
        exam.extend(part for part in root if part.tag != "h1")
        first_section = next(i for i, part in enumerate(exam) if part.tag in ("h2", "div"))
        exam.insert(first_section, raw_html(self.md, notices()))
        root[:] = [*root.findall("h1"), exam]

    def revision_links(self, names: str) -> Element:
        if not names:
            raise AuthoringError("Give it 'revise', such as 'revise: 02-one-neuron#do-it-by-hand'.")
        links = Element("div", {"class": "nn-revise", "hidden": "", "data-search-exclude": "true"})
        for section in map(Section.named, names.split()):
            words = f"{section.label} · {section.heading(self.docs)}"
            add_link(links, words, section.address, self.page)
        return links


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
