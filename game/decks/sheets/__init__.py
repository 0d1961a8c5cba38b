"""Reads spreadsheets and word lists, however they were saved, and writes CSV safely.

Reading has three steps. `text` or `workbook` makes a `CellGrid`, `layout` finds its heading and
what each column holds, and `pairs` makes a pair of each row. `rows` runs all three.
"""
