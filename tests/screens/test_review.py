from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game.engine.canvas import Canvas
from game.language import languages
from game.modes.classic.play.match import Match
from game.modes.classic.screens.review.replay import ReplayPage
from game.modes.classic.screens.review.scene import ReviewPage
from game.rules.setup import Level, Seat
from game.ui import chart
from game.ui.scales import TOUCH
from tests.player import EASY, PERSON, game, launched
from tests.worked import cut, finished, table, worked

# AS 2S 3S AH    You miss twice, showing ♠A both times. In turn 3 you open ♥A and miss it;
# 2H 3H AD 2D    the CPU takes those aces, and then all the rest.
# 3D AC 2C 3C
FORGOTTEN = worked([0, 1, 0, 2, 3, 11, 3, 0, 4, 1, 5, 2, 6, 9, 7, 10, 8, 11], None, Level.EASY)
FLAWLESS = worked([0, 3, 1, 4, 2, 5, 6, 9, 7, 10, 8, 11], None)
DUEL = finished(table(24, Level.EASY, Level.NORMAL), 3).record


def crowd():
    record = finished(table(52, *[Level.EASY] * 7, Level.MASTER), 5).record
    seats = (Seat(name="Grandpa Wilhelm"), Seat(), *record.setup.seats[2:])
    return replace(record, setup=replace(record.setup, seats=seats))


def opened(player, record, *presses):
    player.app.go.review(record)
    player.press(*presses)


def caption(player):
    return " | ".join(" ".join(t.lines) for sheet in player.scene.captions for t in sheet.texts)


def faces(player):
    """The slots whose face is drawn on the table."""
    board, canvas = player.board, Canvas()
    player.scene.draw(canvas)
    drawn = {(sprite, x, y) for sprite, x, y, _alpha in canvas.items}
    places = enumerate(zip(player.scene.overlay.record.deal, board.rects, strict=True))
    joined = {slot for slot, piece in enumerate(board.pieces) if piece.joined and not piece.flown}
    return joined | {
        slot for slot, (p, rect) in places if (board.face(p.face), *rect.topleft) in drawn
    }


def scores(player):
    return player.scores_shown


@pytest.mark.parametrize("hints", [False, True])
def test_pairs_found_with_hints_are_put_down_to_neither_memory_nor_luck(player, hints):
    seats = (Seat(hints=hints),)
    opened(player, replace(FLAWLESS, setup=replace(FLAWLESS.setup, seats=seats)))
    assert ("– | –" in player.reads()) == hints
    assert ("Lucky pairs" in player.scene.spoken) != hints


def test_the_results_lead_to_the_review_and_back(player):
    player.deal(game(PERSON, EASY, cards=8))
    player.finish()
    results = player.scene
    player.press("Review")
    assert "You | 0 | 4 | 0 | 4 | Pip | 0 | 0 | 0 | 0" in player.reads()
    assert "This made 4 pairs in a row." in player.reads()
    player.key(pygame.K_ESCAPE)
    assert player.scene is results


def test_an_unfinished_game_has_no_review(player):
    with pytest.raises(ValueError, match="unfinished"):
        player.app.go.review(cut(FORGOTTEN, 16))


def test_a_moment_opens_paused_with_its_sentence_and_its_cards(player):
    opened(player, FORGOTTEN)
    assert "Turn 3 | You had seen this card’s partner twice." in player.reads()
    player.press(("moment", 1))
    player.wait(5000)
    assert player.scene.waiting
    assert caption(player) == (
        "You had seen this card’s partner twice. Pip took the chance on the next turn. | 3 / 9"
    )
    assert faces(player) == {3, 0}


def test_the_replay_plays_to_the_end_and_only_then_waits(player):
    player.frame_ms = 100
    opened(player, FORGOTTEN, "replay")
    assert not player.scene.waiting
    player.until(lambda: player.scene.waiting)
    player.wait(500)
    assert (scores(player), caption(player)) == ([0, 6], "All pairs found! | 9 / 9")
    player.press("play")
    assert (scores(player), player.scene.waiting) == ([0, 0], False)


def test_pause_holds_the_replay(player):
    opened(player, FORGOTTEN, "replay")
    player.key(pygame.K_p)
    player.wait(5000)
    assert (caption(player), faces(player)) == ("Your turn. | 1 / 9", set())


def test_stepping_forward_ends_in_the_same_picture_as_stepping_back(player):
    opened(player, FORGOTTEN, "replay", "before")

    def picture():
        player.wait(1600)
        return caption(player), faces(player), scores(player)

    player.frame_ms = 200
    forward = [picture()]
    for _step in range(27):
        player.press("after")
        forward.append(picture())
    assert forward[11] == ("Ace and ace: a remembered pair. | 4 / 9", {0, 3}, [0, 0])
    assert forward[20] == ("Ace and ace: a lucky pair. | 7 / 9", {6, 9}, [0, 3])
    for expected in reversed(forward[:-1]):
        player.press("before")
        assert picture() == expected


def test_quick_steps_lose_no_pair(player):
    opened(player, FORGOTTEN, "replay", "before", *["after"] * 30)
    player.wait(1000)
    assert (scores(player), faces(player)) == ([0, 6], set())


def test_a_finger_drags_the_scrubber_and_may_leave_it(player):
    opened(player, FORGOTTEN, "replay")
    track = player.find("scrubber").rect
    player.finger(pygame.FINGERDOWN, track.center)
    player.wait(2000)
    assert player.scene.waiting
    assert caption(player).endswith("5 / 9")
    player.finger(pygame.FINGERMOTION, (799, 100))
    player.wait(20)
    assert scores(player) == [0, 6]


def test_the_keyboard_alone_reaches_the_scrubber_and_hears_it(player, monkeypatch):
    said = []
    monkeypatch.setattr(player.context.voice, "say", lambda text, **_how: said.append(text))
    opened(player, FORGOTTEN)
    assert "You: 0 pairs. Pairs remembered: 0. Lucky pairs: 0. Mistakes: 1." in said[0]
    for key in (pygame.K_RETURN, pygame.K_p, *[pygame.K_RIGHT] * 3):
        player.key(key)
    assert said[-1] == "Turn 2 of 9. Pip to play."
    player.key(pygame.K_PAGEUP)
    assert said[-1] == "Turn 1 of 9. Your turn."
    player.key(pygame.K_DOWN)
    assert said[-1] == "Play the replay"


def test_show_all_cards(player):
    opened(player, FORGOTTEN, "replay", "before", "all")
    assert faces(player) == set(range(12))
    player.press("all")
    assert faces(player) == set()


@pytest.mark.parametrize("seat", [0, 1])
def test_the_memory_shown_is_the_one_that_the_cpu_played_with(player, seat):
    opened(player, DUEL, "replay", "before", *["memory"] * (seat + 1))
    forgot = False
    for flips in range(0, len(DUEL.flips), 2):
        match = Match(cut(DUEL, flips))
        known, shown = match.opponents[seat].remembered(), match.state.left & {*DUEL.flips[:flips]}
        assert faces(player) == set(known) <= shown
        if len(known) < len(shown) > 1:
            forgot = True
            assert f"remembers {len(known)} of the {len(shown)} cards" in caption(player)
        player.key(pygame.K_PAGEDOWN)
    assert forgot


def test_a_tap_on_a_cpu_shows_its_memory_and_another_hides_it(player):
    opened(player, DUEL, "replay", "before", ("seat", 1))
    assert "Ziggy knows none" in caption(player)
    player.press(("seat", 1))
    assert "knows" not in caption(player)


def test_a_score_curve_never_dips():
    values = [0, 0, 1, 2, 3, 3, 4, 4]
    slopes = chart.slopes(values)
    assert slopes[2:4] == [1, 1]
    for (a, b), ends in zip(pairwise(values), pairwise(slopes), strict=True):
        assert all(0 <= slope <= 2 * (b - a) for slope in ends)


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_nothing_is_cut_or_too_small(tmp_path, size):
    def check(*sheets):
        assert [text.lines for sheet in sheets for text in sheet.texts if text.cut] == []
        assert min(min(c.rect.size) for c in player.scene.controls.all.values()) >= TOUCH

    def everywhere(look):
        for language in languages():
            for large_text in (False, True):
                player.change(language=language, large_text=large_text)
                look()

    def account():
        assert player.at(ReviewPage)
        check(player.scene.sheet)

    def replay():
        assert player.at(ReplayPage)
        for key in (pygame.K_PAGEDOWN, pygame.K_PAGEUP):
            player.key(key)
            check(player.scene.sheet, *player.scene.captions)

    with launched(tmp_path, size) as player:
        player.frame_ms = 200
        opened(player, FLAWLESS)
        everywhere(account)
        for record in (FORGOTTEN, crowd()):
            opened(player, record)
            everywhere(account)
            player.press(("moment", 1), "memory")
            everywhere(replay)
