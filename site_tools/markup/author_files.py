"""Reads the files that an author keeps in the docs folder."""

from pathlib import Path

from site_tools.markup.mistakes import AuthoringError


def is_hidden(path: Path) -> bool:
    """Editors and file managers leave such files beside the real ones, under much the same names."""
    return any(part.startswith(".") for part in path.parts)


def files_under(docs: Path, pattern: str) -> list[Path]:
    return sorted(path for path in docs.rglob(pattern) if not is_hidden(path.relative_to(docs)))


def text_of(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise AuthoringError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
