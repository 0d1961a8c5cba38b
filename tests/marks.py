"""Cases that only `pytest -m long` runs."""

import pytest

from game.language import languages


def long(*values):
    return [pytest.param(value, marks=pytest.mark.long) for value in values]


LANGUAGES = ["en", *long(*(code for code in languages() if code != "en"))]
