from collections import Counter

import pytest

from game.decks.built_in import built_in_deck
from game.decks.deck import Deck, Pair, Side
from game.modes.classic.play.record import new_record
from game.rules.dealing import LAST_DEAL, deal
from game.rules.setup import SIZES, HouseRules, Setup


def deck_of(names):
    sides = {name: Side(text={"": name}) for name in names}
    return Deck("holiday", {}, {name: Pair(side, side) for name, side in sides.items()})


@pytest.mark.parametrize("by_colour", [False, True])
@pytest.mark.parametrize("cards", SIZES)
def test_every_deck_is_different_cards_that_pair_up(cards, by_colour):
    setup = Setup(cards, house=HouseRules(match_colour=by_colour))
    dealt = deal(setup, 1)
    assert len(dealt) == len(set(dealt)) == cards
    copies = sorted(Counter(card.key for card in dealt).values(), reverse=True)
    assert set(copies[:-1]) == {setup.of_a_kind}
    assert copies[-1] == (cards % setup.of_a_kind or setup.of_a_kind)


@pytest.mark.parametrize(
    ("setup", "number", "ranks"),
    [
        (Setup(8), 1, "AC AH 2C 2S AD AS 2H 2D"),
        (Setup(12), LAST_DEAL, "3D 3H 3C 2D AD 2S AH AC 3S AS 2C 2H"),
        (Setup(8, "animals"), 42, "cat lion cat lion cow cow bee bee"),
    ],
)
def test_a_deal_number_always_means_the_same_deal(setup, number, ranks):
    dealt = deal(setup, number, built_in_deck(setup.deck).draw(setup.cards, number))
    assert " ".join(card.face.code.removeprefix("picture:") for card in dealt) == ranks


def test_a_deal_number_also_fixes_the_starter_and_the_luck_of_the_cpus():
    record = new_record(Setup(8), 1)
    assert (record.first, record.seed) == (1, 173937237256374)


def test_every_card_lands_in_every_slot_about_as_often():
    landings = Counter(place for n in range(1600) for place in enumerate(deal(Setup(8), n)))
    assert len(landings) == 64
    assert all(150 < count < 250 for count in landings.values())


def test_the_order_in_which_pictures_are_listed_does_not_matter():
    assert deck_of("abcdefghij").draw(12, 5) == deck_of("jihgfedcba").draw(12, 5)


def test_all_of_200_photos_appear_over_many_deals():
    photos = [f"photo{n}" for n in range(200)]
    dealt = {pair for n in range(120) for pair in deck_of(photos).draw(36, n)}
    assert dealt == set(photos)


def test_too_few_pictures_says_how_many_are_needed():
    with pytest.raises(ValueError, match="52 cards need 26 pairs, not 18"):
        deal(Setup(52, "animals"), 1, deck_of("abcdefghijklmnopqr").draw(52, 1))
