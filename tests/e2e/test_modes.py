"""Arcade, Race and a spreadsheet's deck in a real window, by real clicks.

A rehearsal with no window says where the pairs of the same deal lie.
"""

import time

import pytest

from game.modes.classic.play.line import from_line
from game.rules.setup import Setup
from tests.decks.test_sheets import xlsx
from tests.e2e.screen import eventually
from tests.e2e.test_window import take, until_cleared
from tests.modes.arcade import runner
from tests.modes.race import racing
from tests.player import PERSON, launched

SIZE, DEAL = (1280, 720), 5


def pairs_in(cards):
    order = sorted(range(len(cards)), key=lambda slot: cards[slot].key)
    return list(zip(order[::2], order[1::2], strict=True))


@pytest.mark.long
def test_an_arcade_table_is_cleared_and_a_charm_is_taken(screen, tmp_path):
    with launched(tmp_path / "rehearsal", SIZE) as player:
        player.app.go.play(Setup(deck="animals", seats=(PERSON,)), DEAL, "arcade")
        runner.asked(player)
        momo = player.where(("option", 1))
        player.press(("option", 1))
        runner.ready(player)
        cards = [
            player.card(slot) for pair in pairs_in(player.record.deals[0].cards) for slot in pair
        ]
        runner.clear(player)
        offer, charm = runner.asked(player), player.where(("option", 0))
    data = tmp_path / "data"

    def click_calmly(place):
        """A page of choices takes no click from someone who is still tapping away."""
        screen.click(place)
        time.sleep(1)

    def click_until(place, key, value):
        """Click until the stored run has this value. A click that comes too soon does nothing."""

        def has_it():
            click_calmly(place)
            return [run[key] for run in screen.stored(data, "--mode", "arcade")] == [value]

        eventually(has_it, f"{key} to be {value}")

    with screen.game(data, "play", "--mode", "arcade", "--deck", "animals", "--seed", DEAL):
        eventually(lambda: click_calmly(momo) or len(screen.cards()) == 8, "Momo's table")
        screen.dealt(8)
        for card in cards:
            screen.click(card)
            time.sleep(0.6)
        click_until(charm, "charms", [offer.options[0]])
    (run,) = screen.stored(data, "--mode", "arcade")
    assert (run["cleared"], run["hearts"], run["score"]) == (1, 5, 270)


@pytest.mark.long
def test_a_race_is_won_in_two_rounds(screen, tmp_path):
    with launched(tmp_path / "rehearsal", SIZE) as player:
        racing.line_up(player, PERSON, PERSON, cards=4, number=DEAL)
        ready = [player.where(("ready", seat)) for seat in range(2)]
        racing.get_going(player)
        rounds = []
        for _ in range(2):
            pairs = pairs_in(racing.state(player, 0).deal)
            rounds.append([racing.tables(player)[0].rect(slot) for pair in pairs for slot in pair])
            racing.clear(player, 0)
            racing.next_round(player)
    data = tmp_path / "data"
    call = ("--mode", "race", "--players", "human,human", "--cards", 4, "--seed", DEAL)
    with screen.game(data, "play", *call):
        screen.main_button()
        for button in ready:
            screen.click(button)
        for first, *rest in rounds:
            # No card turns before the count has ended.
            eventually(lambda card=first: screen.click(card.center) or screen.face_up(card), "go")
            for card in rest:
                screen.click(card.center)
            eventually(lambda card=first: not screen.face_up(card), "the first pair gone")
            time.sleep(1)
            screen.dealt(4)  # the other table
        until_cleared(screen, rest)
    (race,) = screen.stored(data, "--mode", "race")
    assert (race["wins"], race["results"]) == ([2, 0], ["win", "loss"])


@pytest.mark.long
def test_a_deck_from_a_spreadsheet_is_played_to_the_end(screen, tmp_path):
    words = ["Maus", "猫", "كلب", "ม้า"]
    sheet = tmp_path / "Tiere ä.xlsx"
    sheet.write_bytes(xlsx({f"A{row}": word for row, word in enumerate(words, 1)}))
    data = tmp_path / "data"
    with screen.game(data, "play", "--deck", sheet, "--players", "human", "--seed", DEAL):
        cards = screen.dealt(8)
        screen.click(cards[0].center)
        (begun,) = eventually(lambda: screen.stored(data), "a stored game")
        deal = from_line(screen.exported(data)[0]).deal
        take(screen, cards, sorted(pairs_in(deal)), left=8)
        until_cleared(screen, cards)
    (record,) = screen.stored(data)
    assert (record["id"], record["pairs"], record["finished"]) == (begun["id"], [4], True)
