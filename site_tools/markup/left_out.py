"""A link to a lesson that the menu leaves out becomes plain words, and a button to one goes."""

from xml.etree.ElementTree import Element

from site_tools.markup.addresses import resolved
from site_tools.markup.context import Context
from site_tools.model.sheet import addresses


def unlink_left_out(root: Element, context: Context) -> None:
    gone = {each for source in context.course.left_out for each in (source, *addresses(source))}
    for link in root.iter("a") if gone else ():
        if resolved(link.get("href", "").partition("#")[0], context.page.source) in gone:
            if "nn-button" in link.get("class", ""):
                link.text, link[:] = None, []
            link.tag, link.attrib = "span", {}
