"""Where the art, sounds, decks, themes and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or a frozen build carries them inside the package; a clone keeps them beside it.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"


def folders_in(kind: str) -> list[str]:
    """Decks, themes and languages are found here, and listed nowhere in the code."""
    return sorted(path.name for path in (ASSETS / kind).iterdir() if path.is_dir())


def back_drawing(name: str) -> Path:
    return ASSETS / "art" / "backs" / f"{name}.svg"
