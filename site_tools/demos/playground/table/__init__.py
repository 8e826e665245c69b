"""A learner's own table, from its bytes to examples.

`file` opens it, as `text` or as a `workbook`, and gives a `grid` of cells. `reading` finds the
`heading`, the `stray_rows` and what each `column` holds. `selection` takes a label and inputs from
that. Every guess on the way shows in the `preview`, and gives way to the learner's `corrections`.
"""
