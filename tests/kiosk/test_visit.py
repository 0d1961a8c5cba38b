"""What a visitor meets: the simple visit, the languages, and what the operator has hidden."""

import re
from pathlib import Path

import pygame
import pytest

from game.cli import check
from game.engine.view import Facing
from game.kiosk.simple.choosing import DeckChoice
from game.language import language_in_use
from game.modes import MODES
from game.players.initials import is_rude
from game.players.looks import looks
from game.rules.setup import Level, Seat, Setup
from game.screens.policy import Part
from game.screens.settings import Tab
from game.settings import Hold
from game.table.scene import TableScene
from game.ui import playing_cards, sprites
from game.ui.scales import TOUCH
from tests.kiosk.tour import simple_visit
from tests.kiosk.visitor import LOGO, kiosk
from tests.marks import LANGUAGES

SAMPLE = Path(__file__).parents[2] / "build/kiosk/exhibit/kiosk.toml"
SIMPLE = {"visit": "simple", "seats": (Seat(), Seat(Level.NORMAL)), "sizes": (8, 12, 20)}
TITLES = {
    "en": "Whose leaf is this?",
    "es": "¿De quién es esta hoja?",
    "fr": "À qui est cette feuille ?",
    "de": "Wessen Blatt ist das?",
}


def reads(sheet):
    return " | ".join(" ".join(text.lines) for text in sheet.texts)


def test_the_sample_exhibit_is_faultless(capsys):
    assert check.run(SAMPLE) == 0
    said = capsys.readouterr().out
    assert "Warning" not in said
    assert said.endswith("Leaf and fruit makes a deck of 12 pairs.\n")


@pytest.mark.parametrize(
    ("choice", "cards", "level"),
    [("Easy", 8, Level.EASY), ("Medium", 12, Level.NORMAL), ("Hard", 20, Level.MASTER)],
)
def test_touch_deck_difficulty_play(tmp_path, choice, cards, level):
    with kiosk(tmp_path, **SIMPLE) as visitor:
        visitor.wake()
        visitor.press("Animals", choice)
        setup = visitor.record.setup
        assert (setup.deck, setup.cards, setup.seats[1].level) == ("animals", cards, level)
        visitor.finish()
        visitor.press("Another game")
        assert visitor.at(DeckChoice)


def test_one_deck_and_one_size_leave_one_choice(tmp_path):
    only = {"decks": ("garden",), "deck": "garden", "sizes": (8,), "hide": tuple(Part)}
    with kiosk(tmp_path, visit="simple", languages=("en",), **only) as visitor:
        visitor.wake()
        visitor.key(pygame.K_ESCAPE)
        assert visitor.labels() == ["Play. 8 cards"]
        visitor.key(pygame.K_RETURN)
        assert visitor.playing("classic")


def test_at_a_table_one_who_taps_play_is_seated_on_their_side_with_a_rival(tmp_path):
    with kiosk(tmp_path, tabletop=True, **SIMPLE) as visitor:
        visitor.wake()
        visitor.press(("deck", Facing.TOP), ("start", Facing.TOP))
        setup = visitor.record.setup
        assert [(seat.place, seat.level) for seat in setup.seats] == [(4, None), (0, Level.NORMAL)]
        assert setup.deck == "animals"


@pytest.mark.parametrize("visit", ["simple", "full"])
def test_only_those_who_sat_down_play_and_each_keeps_a_colour(tmp_path, visit):
    with kiosk(tmp_path, tabletop=True, **SIMPLE | {"visit": visit}) as visitor:
        visitor.wake()
        visitor.press(*["New game"] * (visit == "full"))
        page, colours = visitor.scene, {}
        assert visitor.labels().count("Sit here") == 8
        # The second touch on place 3 changes that portrait, and covers nobody's place.
        for key in (*(("place", place) for place in (4, 3, 3, 1, 5, 2)), ("leave", 1)):
            visitor.press(key)
            assert visitor.scene is page
            for seat, look in zip(page.setup.seats, looks(page.setup.seats), strict=True):
                assert colours.setdefault(seat.place, look.colour) == look.colour
        visitor.press(("start", Facing.TOP))
        seats = visitor.record.setup.seats
        assert sorted(seat.place for seat in seats if seat.is_person) == [2, 3, 4, 5]
        assert len({look.portrait for look in looks(seats)}) == len(seats) == 4


def test_attract_mode_speaks_every_listed_language(tmp_path):
    file = {"title": TITLES, "languages": ("en", "de"), "decks": ("garden",), "deck": "garden"}
    with kiosk(tmp_path, (1280, 720), access={"hold": Hold.UNTIL_TAPPED}, **file) as visitor:
        assert all(title in visitor.reads() for title in TITLES.values())
        assert sorted(reads(visitor.scene.invitation.sheet).split(" | ")) == [
            "Tippen und spielen",
            "Touch to play",
        ]
        fact, deck = visitor.fact, visitor.context.decks.find("garden")
        for code in ("en", "de"):
            visitor.hurry(lambda: fact.sheets)
            facts = (pair.fact.get(code) or pair.fact[""] for pair in deck.pairs.values())
            assert any(text in reads(fact.sheets[0]) for text in facts)
            assert language_in_use() == "en"
            visitor.hurry(lambda: not fact.sheets)
        visitor.wake()
        visitor.press("Language", "Deutsch")
        assert [label for label in visitor.labels() if "Español" in label] == []
        visitor.press("back")
        assert TITLES["de"] in visitor.reads()


def test_what_is_hidden_cannot_be_reached(tmp_path):
    with kiosk(tmp_path, hide=tuple(Part), languages=("en",)) as visitor:
        visitor.wake()
        seen = visitor.labels()
        for name in ("New game", ("seat", 0), "edit", "back", "back", "start", "Pause", "Resume"):
            visitor.press(name)
            seen += visitor.labels()
        visitor.key(pygame.K_F1)
        visitor.finish()
        hidden = "Rules|Settings|House|High|Review|Details|Language|Name|Enter"
        assert [label for label in seen + visitor.labels() if re.match(hidden, label)] == []


def every_screen(visitor):
    visitor.away(3000)
    yield
    visitor.wake()
    yield
    for name in ("New game", "deck", "back", "House rules", "back", "back", "High scores", "back"):
        visitor.press(name)
        yield
    visitor.press("Settings")
    for tab in Tab:
        visitor.press(("tab", tab))
        yield
    visitor.press("back", "Rules")
    for _page in range(30):
        visitor.key(pygame.K_PAGEDOWN)
        visitor.away(1000)
        yield
    visitor.app.go.menu()
    for name in ("Play", "Pause", "Resume"):
        visitor.press(name)
        yield
    visitor.turn(pair=False)
    visitor.finish()
    for name in ("The pairs", "back", "Review"):
        yield
        visitor.press(name)
    yield


def test_with_no_playing_cards_on_offer_none_appear(tmp_path, monkeypatch):
    monkeypatch.setattr(sprites, "_cache", sprites._Cache())
    for painter in ("playing_face", "suit_sign"):
        monkeypatch.setattr(playing_cards, painter, lambda *args: pytest.fail(f"drew {args}"))
    words = r"(?i)\b(playing cards?|ranks?|suits?|aces?|kings?|queens?|jacks?|jokers?|spades)\b"
    with kiosk(tmp_path, decks=("animals", "garden"), deck="animals", idle_seconds=999) as visitor:
        for _screen in every_screen(visitor):
            visitor.wait(100)
            said = " ".join((visitor.reads(), visitor.scene.spoken, *visitor.labels()))
            assert not re.search(words, said), said


@pytest.mark.parametrize("size", [(800, 480), (480, 800), (1080, 1920)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_of_an_exhibit_is_cut_and_no_control_is_small(tmp_path, language, size):
    file = SIMPLE | {"title": TITLES, "logo": LOGO, "languages": tuple(TITLES)}
    with kiosk(tmp_path, size, {"language": language, "large_text": True}, **file) as visitor:
        for sheet in simple_visit(visitor):
            assert [text.lines for text in sheet.texts if text.cut] == []
            assert [c.label for c in sheet.controls if min(c.rect.size) < TOUCH] == []


def test_rude_initials_are_known_however_they_are_spelled():
    rude = "FKU FUK FUC FUQ FCK FVK FUX FCU FU ASS AZZ CUM KUM CNT DIK DIQ DYK SEX SS KKK NGR FAG"
    plain = "ANA JFK AMY CCC FRK SAM DAN KIM TOM NAS CIS ZZ BEN LEO A MJ"
    assert [initials for initials in rude.split() if not is_rude(initials)] == []
    assert [initials for initials in plain.split() if is_rude(initials)] == []


@pytest.mark.parametrize("tabletop", [False, True])
@pytest.mark.parametrize("mode", MODES)
def test_any_mode_starts_from_a_simple_visit_and_ends_when_left_alone(tmp_path, mode, tabletop):
    with kiosk(tmp_path, modes=(mode,), tabletop=tabletop, **SIMPLE) as visitor:
        visitor.wake()
        choice = "Easy" if mode == "classic" else mode
        visitor.press(*["Play"] if tabletop else ["Animals", choice])
        assert type(visitor.scene).__module__.startswith(f"game.modes.{mode}.")
        assert isinstance(visitor.app.loop.stack.scenes[0], TableScene)
        visitor.abandon()


@pytest.mark.parametrize("visit", ["full", "simple"])
@pytest.mark.parametrize(
    ("modes", "title", "has_board"),
    [
        (("arcade",), "Hearts", False),
        (("race", "arcade"), "Everyone at once", False),
        (("race", "classic"), "How to play", True),
    ],
)
def test_the_rules_and_the_board_are_those_of_a_mode_on_offer(
    tmp_path, visit, modes, title, has_board
):
    with kiosk(tmp_path, modes=modes, visit=visit) as visitor:
        visitor.wake()
        assert ("High scores" in visitor.labels()) == has_board
        visitor.press("Rules")
        assert visitor.scene.leaf.topic.title == title


@pytest.mark.parametrize("mode", MODES)
def test_any_mode_starts_from_the_menu_with_every_part_hidden(tmp_path, mode):
    with kiosk(tmp_path, modes=(mode,), hide=tuple(Part), seats=(Seat(), Seat())) as visitor:
        visitor.wake()
        visitor.press("New game" if mode == "classic" else mode, "start")
        assert isinstance(visitor.app.loop.stack.scenes[0], TableScene)
        assert type(visitor.scene).__module__.startswith(f"game.modes.{mode}.")


@pytest.mark.parametrize(("seats", "has_board"), [((Seat(),), True), (Setup.seats, False)])
def test_a_simple_visit_offers_only_what_a_visitor_can_use(tmp_path, seats, has_board):
    with kiosk(tmp_path, visit="simple", seats=seats, decks=("garden",), deck="garden") as visitor:
        visitor.wake()
        assert ("High scores" in visitor.labels()) is has_board
        visitor.press(("game", 0))
        visitor.finish()
        if not has_board:
            assert visitor.labels() == ["Play again", "The pairs", "Another game", "Finish"]
