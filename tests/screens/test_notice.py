import sqlite3

import pytest

from game.modes.classic.screens.results.scene import ResultsPage
from game.screens.notice import Notice
from game.storage.datafile import NAME
from tests.player import PERSON, game, launched


def blocked(data):
    data.write_text("a file, where the folder should be")


def damaged(data):
    data.mkdir()
    (data / NAME).write_bytes(b"rubbish" * 1000)


def newer(data):
    with launched(data) as player:
        player.change(muted=True)
    db = sqlite3.connect(data / NAME)
    db.execute("PRAGMA user_version = 999")
    db.close()


def notice(player):
    player.app.storage.flush()
    player.wait(600)
    return next(o for o in player.app.loop.stack.overlays if isinstance(o, Notice)).text


@pytest.mark.parametrize(
    ("fault", "words"),
    [(blocked, "Not saved"), (damaged, "cannot be read"), (newer, "newer version")],
)
def test_the_player_is_told_and_plays_on(tmp_path, fault, words):
    fault(tmp_path / "data")
    with launched(tmp_path / "data") as player:
        player.deal(game(PERSON, cards=8))
        player.turn(pair=True)
        assert words in notice(player)
        player.finish()
        assert player.at(ResultsPage)


def test_the_notice_goes_when_saving_resumes(tmp_path):
    data = tmp_path / "data"
    blocked(data)
    with launched(data) as player:
        player.deal(game(PERSON))
        player.click(player.card(3))
        assert notice(player)
        data.unlink()
        assert not notice(player)
    with launched(data) as player:
        assert player.app.storage.unfinished().flips == (3,)
