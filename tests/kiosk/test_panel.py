import errno
import os
import time
from datetime import date

import pytest

from game.cli import main
from game.kiosk.attract import Attract
from game.kiosk.staff import saving
from game.language import language_in_use
from game.modes import MODES
from game.screens.files.places import Location
from game.storage import datafile
from game.storage.counts import Count
from game.storage.leaderboard import Score
from tests.confirming import confirm
from tests.kiosk.visitor import kiosk
from tests.storage.scores import add_score, scores


def sees(visitor, text):
    """It may come from another thread."""
    visitor.until(lambda: time.sleep(0.005) or text in visitor.reads())


@pytest.fixture
def stick(tmp_path, monkeypatch):
    stick = tmp_path / "stick"
    monkeypatch.setattr(
        saving, "removable_drives", lambda: [Location(stick, "USB", "drive")] * stick.is_dir()
    )
    return stick


@pytest.mark.parametrize(("file", "title"), [({}, "Staff"), ({"staff_language": "de"}, "Personal")])
def test_the_panel_is_in_the_operators_language_and_the_visitors_comes_back(tmp_path, file, title):
    with kiosk(tmp_path, **file) as visitor:
        visitor.wake()
        visitor.change(language="fr")
        visitor.chord()
        assert language_in_use() == file.get("staff_language", "en")
        visitor.press("back")
        assert language_in_use() == "fr"
        visitor.staff()
        assert visitor.reads().startswith(title)
        visitor.press("back")
        assert language_in_use() == "fr"


def test_the_staffs_decks_hold_until_the_file_lists_others(tmp_path):
    with kiosk(tmp_path) as visitor:
        visitor.wake()
        visitor.press("Play")
        visitor.turn(pair=True)
        visitor.staff()
        visitor.press("Decks", *(("deck", deck) for deck in ("cards", "animals", "garden")), "back")
        assert visitor.at(Attract)
        assert visitor.context.offer.deck_ids() == ["animals", "garden"]  # the last stayed on
        assert visitor.context.stores.games.unfinished() is None
    with kiosk(tmp_path) as visitor:
        assert visitor.context.offer.deck_ids() == ["animals", "garden"]
        assert visitor.context.setup.deck == "animals"
    with kiosk(tmp_path, decks=("cards",)) as visitor:
        assert visitor.context.offer.deck_ids() == ["cards"]


def test_one_score_is_deleted_and_leaves_no_trace(tmp_path):
    with kiosk(tmp_path) as visitor:
        for cards, initials in ((8, "QXZ"), (24, "ANA"), (24, "ZZQ"), (24, "ANA")):
            add_score(visitor.kept, cards, initials, 14, 9000)
        visitor.staff()
        visitor.press("Scores", ("High scores", 1), ("delete", 2), "Cancel")
        assert "ZZQ" in visitor.reads()
        for place in 2, 1:
            visitor.press(("delete", place))
            confirm(visitor)
        assert "ZZQ" not in visitor.reads()
    with kiosk(tmp_path) as visitor:
        left = [score[0] for cards in (8, 24) for score in scores(visitor.kept, cards)]
    assert left == ["QXZ", "ANA"]
    assert b"ZZQ" not in (tmp_path / datafile.NAME).read_bytes()


def test_deleting_and_clearing_reach_the_arcades_boards(visitor):
    leaderboard, board = visitor.kept.leaderboard, list(MODES["arcade"].boards().values())[-1]
    leaderboard.add(board, Score(900, 9000, "ZZQ", day=date.today()))
    leaderboard.add(board, Score(500, 9000, "ANA", day=date(2020, 1, 1)))
    visitor.staff()
    visitor.press("Scores", ("delete", 1))
    confirm(visitor)
    assert [score.initials for score in leaderboard.top(board)] == ["ANA"]
    visitor.press("Clear scores")
    confirm(visitor, "Clear scores")
    assert not leaderboard.top(board)


def test_totals_by_month(visitor):
    for day in (date(1970, 1, 1), date(2030, 1, 5), date(2030, 1, 31), date(2030, 2, 1)):
        visitor.kept.counts.add(Count(day, "cards", "classic", "en", 5, 3, 90_000))
    visitor.staff()
    visitor.press("Totals")
    for name, totals in (("Feb 2030", "5 | 3"), ("Jan 2030", "10 | 6 | 3"), ("Jan 1970", "5 | 3")):
        assert name in visitor.reads()
        assert f"Month | {totals}" in visitor.reads()
        visitor.press(("Month", -1))


def test_the_panel_saves_what_the_command_prints_and_overwrites_nothing(
    tmp_path, stick, capsysbinary
):
    with kiosk(tmp_path, idle_seconds=3600) as visitor:
        visitor.kept.counts.add(Count(date(2030, 1, 5), "=Côte", "classic", "en", 5, 3, 90_000))
        visitor.staff()
        visitor.press("Totals", "save")
        assert "Plug in a drive" in visitor.reads()
        stick.mkdir()
        for _ in range(2):
            sees(visitor, "Save to")
            visitor.press(stick)
            sees(visitor, "The report is saved")
            visitor.press("done", "save")
    main(["report", "--data-dir", str(tmp_path)])
    printed = capsysbinary.readouterr().out
    assert [file.read_bytes() for file in stick.iterdir()] == [b"\xef\xbb\xbf" + printed] * 2


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "is full"), (errno.EIO, "cannot be")])
def test_a_drive_that_fails_is_left_with_no_half_report(tmp_path, stick, monkeypatch, code, cause):
    def fail(descriptor):
        raise OSError(code, os.strerror(code))

    stick.mkdir()
    monkeypatch.setattr(os, "fsync", fail)
    with kiosk(tmp_path, idle_seconds=3600) as visitor:
        visitor.kept.counts.add(Count(date(2030, 1, 5), started=1))
        visitor.staff()
        visitor.press("Totals", "save")
        sees(visitor, "Save to")
        visitor.press(stick)
        sees(visitor, f"The drive {cause}")
    assert not list(stick.iterdir())


def test_the_panel_says_when_nothing_is_saved(tmp_path):
    (tmp_path / "file").touch()
    with kiosk(tmp_path / "file" / "data", idle_seconds=3600) as visitor:
        visitor.staff()
        sees(visitor, "Scores and totals are not being saved")
