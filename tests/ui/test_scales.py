import re
from pathlib import Path

GAME = Path(__file__).parents[2] / "game"
SCREENS = [path for part in ("screens", "modes", "kiosk") for path in (GAME / part).rglob("*.py")]
_ONE_OFF = re.compile(r"\b(Style|Type)\(|\b[A-Z]+\._replace\([^)]*\b(size|least)=")


def test_no_screen_sets_a_type_size_of_its_own():
    assert SCREENS
    assert [path for path in SCREENS if _ONE_OFF.search(path.read_text("utf-8"))] == []
