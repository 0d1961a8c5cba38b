"""Previews and the rules book show the deck in use, and only cards that will be in play."""

import re
from dataclasses import replace

import pygame
import pytest

from game.decks.built_in import built_in_deck, built_in_ids
from game.modes.classic.book.small_table import SmallTable
from game.rules.cards import PairCard
from game.rules.dealing import playing_cards
from game.rules.setup import PLAYING_CARDS, USUAL_SIZES, HouseRules, Setup
from game.screens.settings import Tab
from game.ui import cards
from game.ui import playing_cards as printing
from tests.marks import LANGUAGES
from tests.player import NORMAL, PERSON, game, launched
from tests.screens.test_book import faults_of_every_page, pages, turn_to, whole_text

PAIR_DECKS = [deck for deck in built_in_ids() if deck != PLAYING_CARDS]


@pytest.fixture
def painted(monkeypatch):
    """Every face that is painted from now on."""
    faces = set()

    def noting(paint):
        def noted(shown, *rest, **named):
            if shown:
                faces.add(shown)
            return paint(shown, *rest, **named)

        return noted

    # A laid card that an earlier test left in the cache never asks for its face.
    monkeypatch.setattr(cards, "laid", noting(cards.laid))
    monkeypatch.setattr(cards, "face", noting(cards.face))
    return faces


def read(player, chapters=None):
    """Look at each page, and watch what moves on it."""
    player.frame_ms = 500
    for leaf in pages(player):
        if chapters and leaf.chapter.title not in chapters:
            return
        player.wait(11_000 if isinstance(leaf.topic.figure, SmallTable) else 500)


@pytest.mark.parametrize("match_colour", [False, True])
@pytest.mark.parametrize("size", [4, 6, 8, 10, 26])
def test_the_first_pages_show_only_playing_cards_of_this_game(player, painted, size, match_colour):
    setup = Setup(size, house=HouseRules(match_colour=match_colour))
    player.app.go.rules(setup)
    player.settle()
    painted.clear()
    read(player, ["The aim"])
    assert len(painted) >= 3
    assert painted <= set(playing_cards(setup))


@pytest.mark.parametrize("size", USUAL_SIZES)
def test_samples_could_all_lie_on_one_table(size):
    setup = Setup(size)
    assert set(built_in_deck(PLAYING_CARDS).samples(setup)) <= set(playing_cards(setup))
    for deck in map(built_in_deck, PAIR_DECKS):
        shown = deck.samples(replace(setup, deck=deck.id))
        pairs = [deck.pairs[pair] for pair in {face.pair for face in shown}]
        assert len(set(shown)) == 3
        assert len(pairs) <= size // 2
        assert sum(len(pair.marks) for pair in pairs) == len({m for p in pairs for m in p.marks})


@pytest.mark.parametrize("size", [4, 8])
@pytest.mark.parametrize("way", [[("book", 0)], [("pause", 0), "Rules"]])
def test_over_a_game_the_book_shows_only_its_pairs(player, painted, size, way):
    player.deal(game(PERSON, NORMAL, cards=size, deck="animals"), 5)
    in_play = set(player.record.faces)
    player.press(*way)
    painted.clear()
    read(player)
    assert painted
    assert painted <= in_play


def test_the_book_is_the_same_wherever_the_pairs_lie(player):
    pictures = []
    for number in (1, 2):
        player.deal(game(PERSON, NORMAL, cards=36, deck="animals"), number)
        player.key(pygame.K_F1)
        turn_to(player, "Remember more")
        player.wait(1000)
        pictures.append(pygame.image.tobytes(player.screen, "RGB"))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("deck", PAIR_DECKS)
def test_with_a_deck_of_pairs_nothing_speaks_of_playing_cards(player, deck):
    player.app.go.rules(Setup(12, deck))
    player.settle()
    words = r"\b(ranks?|suits?|aces?|queens?|kings?|jacks?|courts?|jokers?|colour)\b"
    assert re.findall(words, whole_text(player).lower()) == []


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
@pytest.mark.parametrize("code", LANGUAGES)
def test_no_text_is_cut_in_the_book_of_a_deck_of_pairs(tmp_path, size, code):
    with launched(tmp_path, size, large_text=True, language=code) as player:
        player.frame_ms = 200
        player.app.go.rules(Setup(12, "animals"))
        player.settle()
        assert faults_of_every_page(player, watch=True) == []


def test_the_exercise_has_one_right_answer_in_a_deck_of_pairs(player):
    player.app.go.rules(Setup(12, "animals"))
    player.settle()
    turn_to(player, "Find the partner")
    player.press("Frog")
    assert "No pair. They do not belong together." in player.reads()
    player.press("Lion")
    assert "Right! They belong together." in player.reads()


def test_where_no_playing_cards_are_on_offer_none_is_shown(tmp_path, painted, monkeypatch):
    with launched(tmp_path, (810, 490)) as player:
        context, go = player.context, player.app.go
        player.app.host.policy = replace(context.policy, only_decks=("animals",))
        go.menu()
        player.settle()
        painted.clear()
        monkeypatch.setattr(printing, "suit_sign", lambda *_: pytest.fail("a suit is shown"))
        player.resize((830, 510))
        player.wait(6000)
        for open_page in (go.records, go.new_game, go.settings):
            open_page()
            player.settle()
        for tab in Tab:
            player.press(("tab", tab))
            assert "ranks" not in player.reads()
        go.rules(context.setup)
        player.settle()
        read(player)
        assert {type(face) for face in painted} == {PairCard}
