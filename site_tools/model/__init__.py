"""The course as data, read once from its sources. Everything else is a view of `Course`."""
