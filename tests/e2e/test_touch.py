"""Eight people play round a tabletop by real touches, with a hand resting on the glass."""

import tempfile
import time
from pathlib import Path

import pytest

from game.modes.classic.play.record import new_record
from game.rules.setup import Seat, Setup
from tests.e2e.glass import touch_table
from tests.e2e.screen import eventually


@pytest.mark.long
def test_a_whole_game_of_eight_seats_with_a_hand_on_the_glass(tmp_path):
    record = new_record(Setup(16, seats=(Seat(),) * 8), 3)
    slots = sorted(range(16), key=lambda slot: record.deal[slot].key)
    pairs = list(zip(slots[::2], slots[1::2], strict=True))
    call = ("play", "--tabletop", "--pace", "fast", "--cards", 16, "--seed", 3)
    data, flips = tmp_path / "data", []
    # A socket's path must be short, and pytest's folders are not.
    with (
        tempfile.TemporaryDirectory() as folder,
        touch_table(Path(folder), (1280, 720)) as (screen, glass),
        screen.game(data, *call, "--players", ",".join(["human"] * 8)),
    ):
        cards = screen.dealt(16)
        x, y = cards[pairs[-1][0]].center
        hand = {2 + n: (x - 30 + 15 * n, y - 20 + 12 * (n % 2)) for n in range(5)}
        for finger, at in hand.items():
            glass.down(finger, at)
        time.sleep(0.3)
        glass.stroke(*(card.center for card in cards[:4]))  # a sleeve

        def turn(*slots):
            for slot in slots:
                glass.stroke(cards[slot].center)
            flips.extend(slots)

        for _seat in range(8):  # a miss for everyone, once round the table
            turn(slots[0], slots[-1])
            eventually(lambda: screen.face_up(cards[slots[-1]]), "the second card")
            eventually(lambda: not screen.face_up(cards[slots[-1]]), "it turn back")
            time.sleep(0.4)
        for taken, pair in enumerate(pairs[:-1], 1):
            turn(*pair)
            time.sleep(0.6)  # a pair that still glows is not counted, and has not left yet
            screen.dealt(16 - 2 * taken)
        for finger, at in hand.items():
            glass.up(finger, at)
        time.sleep(0.3)
        turn(*pairs[-1])
        eventually(lambda: not screen.cards(), "an empty table")
        (stored,) = screen.stored(data)
    assert stored["flips"] == flips
    assert stored["pairs"][record.first] == 8
