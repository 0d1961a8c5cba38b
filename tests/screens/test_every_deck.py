"""Whatever shows cards works with every built-in deck, and with a deck of wide photos."""

from operator import add, mul, sub

import pytest
from PIL import Image

from game.decks.built_in import built_in_deck, built_in_ids
from game.decks.catalogue import Catalogue
from game.decks.deck import Deck, Pair, Side
from game.language import languages
from game.rules.setup import Seat
from game.ui import cards, pair_cards
from tests.kiosk.visitor import kiosk
from tests.player import game, launched
from tests.screens.test_deck_in_use import PAIR_DECKS, read

WIDE = "wide"


@pytest.fixture(params=[*built_in_ids(), WIDE])
def deck(request, tmp_path, monkeypatch):
    """Its id. The test fails if a card is painted in another shape, or as a stand-in."""
    sides = {str(n): Side(tmp_path / f"{n}.png") for n in range(12)}
    for n, side in enumerate(sides.values()):
        Image.new("RGB", (90, 60), (20 * n, 90, 200)).save(side.picture)
    wide = Deck(WIDE, {"": "Views"}, {n: Pair(s, s) for n, s in sides.items()}, wide=True)
    find, face, sizes = Catalogue.find, cards.face, set()
    monkeypatch.setattr(Catalogue, "find", lambda c, name: wide if name == WIDE else find(c, name))

    def noted(card, size, style):
        # The presets' buttons show cards of their own decks.
        if style.deck.id == request.param:
            sizes.add(size)
        return face(card, size, style)

    monkeypatch.setattr(cards, "face", noted)
    monkeypatch.setattr(pair_cards, "_stand_in", lambda card, *_: pytest.fail(f"no face: {card}"))
    yield request.param
    assert {width > height for width, height in sizes} == {request.param in (WIDE, "animal-words")}


def test_hints_results_review_replay_and_records(tmp_path, deck):
    with launched(tmp_path / "data") as player:
        player.frame_ms = 100
        player.deal(game(Seat(hints=True), cards=8, deck=deck))
        card, partner = player.two(pair=True)
        for slot in (partner, player.two(pair=False)[1], card):
            player.my_turn()
            player.click(player.card(slot))
        hint = player.hint
        player.until(lambda: hint.plainness >= 1)
        assert hint.slot == partner
        player.click(player.card(partner))
        record = player.record
        player.finish()
        assert not player.playing("classic")
        player.press("Review", "replay", "all")
        pieces = player.pieces
        player.until(lambda: [piece.face for piece in pieces] == [c.face for c in record.deal])
        player.app.go.menu()
        player.press("Records", "History")
        assert "8 cards" in player.reads()


def test_attract_mode_plays_a_whole_game(tmp_path, deck):
    with kiosk(tmp_path / "data", decks=(deck,), deck=deck) as visitor:
        assert visitor.record.setup.deck == deck
        for _look in range(8):
            visitor.wait(2000)
        visitor.hurry(lambda: visitor.state.finished)


@pytest.mark.parametrize("deck", [WIDE], indirect=True)
def test_the_menu_the_set_up_and_the_book_draw_wide_cards(tmp_path, deck):
    with launched(tmp_path / "data") as player:
        player.context.stores.games.save_setup(game(Seat(), cards=12, deck=deck))
        for page in ("New game", "Records", "Settings", "Rules"):
            player.app.go.menu()
            player.wait(600)
            player.press(page)
        read(player)
        assert player.scene.leaf is player.scene.leaves[-1]


@pytest.mark.parametrize("deck_id", PAIR_DECKS)
def test_a_built_in_deck_is_whole_in_every_language(deck_id):
    deck = built_in_deck(deck_id)
    assert deck.makes(24)
    assert set(deck.names) == set(languages())
    for pair in deck.pairs.values():
        for words in (pair.title, pair.fact, pair.card.text, pair.partner.text):
            if any(letter.isalpha() for letter in words.get("", "")):
                assert set(languages()) - {"en"} <= set(words)


@pytest.mark.parametrize("deck_id", ["sums", "times-tables"])
def test_the_answers_are_right(deck_id):
    for pair in built_in_deck(deck_id).pairs.values():
        left, sign, right = pair.card.text[""].split()
        answer = {"+": add, "−": sub, "×": mul}[sign](int(left), int(right))
        assert pair.partner.text[""] == str(answer)
