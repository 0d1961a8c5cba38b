"""Where the art, sounds, decks, themes and translations are."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or a frozen build carries them inside the package; a clone keeps them beside it.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"


@cache
def folders_in(kind: str) -> tuple[str, ...]:
    """Decks, themes and languages are found here, and listed nowhere in the code."""
    return tuple(sorted(path.name for path in (ASSETS / kind).iterdir() if path.is_dir()))


def place_folder(host: str) -> Path:
    """The scenery and the card back of one of Arcade's hosts."""
    return ASSETS / "arcade" / "places" / host


def back_drawing(name: str) -> Path:
    return ASSETS / "art" / "backs" / f"{name}.svg"
