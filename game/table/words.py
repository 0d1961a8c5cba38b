"""How a score is written."""

from game.language import pgettext


def write_number(value: int) -> str:
    """A whole number, with its thousands parted as the language in use does it."""
    return f"{value:,}".replace(",", pgettext("between thousands", ","))
