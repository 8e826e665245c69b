"""Worksheets, exam papers and their mark schemes, made from the site's own questions."""
