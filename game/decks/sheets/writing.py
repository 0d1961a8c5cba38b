"""Writing CSV that any spreadsheet opens as it was meant."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO

ENCODING = "utf-8-sig"  # with the mark, Excel knows it for UTF-8


def write_sheet(
    file: TextIO, headings: Sequence[str], rows: Iterable[Mapping[str, object]]
) -> None:
    """People's text must have been through `escaping`. In quotes, no separator can split it."""
    sheet = csv.DictWriter(file, headings, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writeheader()
    sheet.writerows(rows)
