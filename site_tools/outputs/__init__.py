"""Views of the whole course: paper, progress, the class page and the zip."""
