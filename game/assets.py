"""Where the art, sounds and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or a frozen build carries them inside the package; a clone keeps them beside it.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"
