"""Reads the files that an author keeps in the docs folder."""

from pathlib import Path

from site_tools.model.mistakes import Mistakes


def text_of(docs: Path, file: str, mistakes: Mistakes) -> str:
    """A file that is not UTF-8 is noted, and read as well as it can be."""
    text = (docs / file).read_text("utf-8-sig", errors="surrogateescape")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        line = text.count("\n", 0, error.start) + 1
        mistakes.note(file, line, "This is not UTF-8 text. Save the file again as UTF-8.")
    return text.encode(errors="replace").decode()


def files_under(docs: Path, pattern: str) -> list[str]:
    """Editors and file managers leave hidden files beside the real ones, under like names."""
    paths = sorted(path.relative_to(docs) for path in docs.rglob(pattern))
    return [x.as_posix() for x in paths if not any(part.startswith(".") for part in x.parts)]


def exercise_sources(docs: Path, mistakes: Mistakes) -> dict[str, str]:
    """Each exercise's Python, by its name."""
    sources: dict[str, str] = {}
    for file in files_under(docs, "*.py"):
        if (name := Path(file).stem) in sources:
            mistakes.note(file, 1, f"Two exercise files are called {name}.py. Rename one.")
        sources[name] = text_of(docs, file, mistakes)
    return sources
