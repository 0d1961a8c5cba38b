from dataclasses import replace

import pytest

from game.assets import ASSETS
from game.kiosk.error_pause import ErrorPause
from game.language import languages
from game.rules.record import new_record
from game.rules.setup import HouseRules, Seat
from game.ui.scales import TOUCH
from tests.kiosk.visitor import PIN, kiosk
from tests.player import EASY, PERSON, game


def walk(visitor):
    """Each sheet that only a kiosk shows."""
    go, context = visitor.app.go, visitor.context
    for tabletop in (True, False):
        visitor.change(tabletop=tabletop)
        yield from (visitor.scene.sheet, visitor.scene.invitation.sheet)
    go.open(ErrorPause(context, 1000, go.back))
    yield visitor.scene.sheet

    for index in range(10):
        visitor.kept.add_score(52, "WWW", 100 + index, 4_000_000)
    go.high_scores()
    yield visitor.scene.sheet
    solo = new_record(game(PERSON, cards=52), 1)
    for record in (
        new_record(game(EASY), 1),
        new_record(game(Seat(hints=True)), 1),
        new_record(game(PERSON, house=HouseRules(match_colour=True)), 1),
        replace(solo, repeat=True),
        replace(solo, flips=(0, 1) * 200),
        solo,
    ):
        go.high_scores(record)
        yield visitor.scene.sheet
    visitor.settle()  # a game with a place goes on to the initials
    yield visitor.scene.sheet
    visitor.enter("WTF")
    yield visitor.scene.sheet

    visitor.hurry(lambda: visitor.countdown)
    for tabletop in (True, False):
        visitor.change(tabletop=tabletop)
        yield visitor.countdown.sheet

    visitor.chord()
    visitor.away(500)
    visitor.enter("1")
    yield visitor.scene.sheet
    visitor.away(2000)
    visitor.enter(PIN)
    yield visitor.scene.sheet
    visitor.press("trophy", "clear")
    yield visitor.scene.sheet


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
@pytest.mark.parametrize("language", languages())
def test_no_text_is_cut_and_no_control_is_small(tmp_path, language, size, large_text):
    asked = {"language": language, "large_text": large_text}
    file = {"title": "Pairs at the Natural History Museum", "logo": ASSETS / "art/icon.svg"}
    with kiosk(tmp_path, size, asked, countdown_seconds=300, **file) as visitor:
        for sheet in walk(visitor):
            assert sheet.texts
            assert [text.lines for text in sheet.texts if text.cut] == []
            assert [c.label for c in sheet.controls if min(c.rect.size) < TOUCH] == []
