"""MkDocs checks every link, but does not say which line it is on."""

import logging
import re

from site_tools.model.course import Course
from site_tools.model.mistakes import line_with

WARNING = re.compile(r"Doc file '(.+?)' contains (?=.*?link (?:to )?'(.+?)')")


class LinkLines(logging.Filter):
    course: Course

    def filter(self, record: logging.LogRecord) -> bool:
        found = WARNING.match(str(record.msg))
        if found and (page := self.course.pages.get(found[1])):
            rest = str(record.msg)[found.end() :]
            record.msg = f"{page.source}, line {line_with(found[2], page.lines)}: This is {rest}"
        return True

    def watch(self, course: Course) -> None:
        self.course = course
        logger = logging.getLogger("mkdocs.structure.pages")
        logger.filters = [each for each in logger.filters if not isinstance(each, LinkLines)]
        logger.addFilter(self)
