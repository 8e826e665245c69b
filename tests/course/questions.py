"""The course, read from its sources."""

from site_tools.model.author_files import files_under
from site_tools.model.course import read_course
from site_tools.model.mistakes import Mistakes
from tests.conftest import ROOT
from tests.site_tools.pages import entry

COURSE = read_course(ROOT / "docs", map(entry, files_under(ROOT / "docs", "*.md")), (), Mistakes())


def questions_in(path):
    return COURSE.pages[str(path).rpartition(".")[0] + ".md"].questions
