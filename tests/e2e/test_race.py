"""Eight people race round a tabletop by real touches, all at the same moment."""

import tempfile
import time
from pathlib import Path

import pytest

from game.modes.race.play.line import from_line
from tests.e2e.glass import touch_table
from tests.e2e.screen import eventually
from tests.modes.race.racing import card, line_up, state
from tests.player import PERSON, launched

SIZE, CARDS, DEAL = (1280, 720), 8, 3
SEATS = range(8)


def rehearse(folder):
    """Where the buttons and cards will lie, and each table's cards in the first round."""
    with launched(folder, SIZE, tabletop=True) as player:
        line_up(player, *[PERSON] * 8, cards=CARDS, number=DEAL)
        ready = [player.where(("ready", seat)) for seat in SEATS]
        cards = [[card(player, seat, slot) for slot in range(CARDS)] for seat in SEATS]
        return ready, cards, [state(player, seat).deal for seat in SEATS]


@pytest.mark.long
def test_eight_taps_in_one_frame_all_turn_their_cards_and_a_resting_hand_turns_none(tmp_path):
    ready, cards, deals = rehearse(tmp_path / "rehearsal")
    orders = [sorted(range(CARDS), key=deal.__getitem__) for deal in deals]
    call = ("play", "--mode", "race", "--tabletop", "--cards", CARDS, "--seed", DEAL)
    data = tmp_path / "data"
    with (
        tempfile.TemporaryDirectory() as folder,
        touch_table(Path(folder), SIZE) as (screen, glass),
        screen.game(data, *call, "--players", ",".join(["human"] * 8)),
    ):

        def together(points):
            for touch in (glass.down, glass.up):
                for finger, at in enumerate(points, 1):
                    touch(finger, at)
                time.sleep(0.1)

        def gold_at(point):
            red, green, blue, _alpha = screen.shot().get_at((point[0] - 60, point[1]))
            return red > 200 and green > 160 and blue < 130

        def moves():
            lines = screen.exported(data, "--mode", "race")
            return from_line(lines[0]).rounds[0].moves if lines else ()

        eventually(lambda: gold_at(ready[0]), "the tables")
        time.sleep(0.5)
        together(ready)
        # A card that is already open does not turn again, so this finds the end of the count.
        firsts = [cards[seat][orders[seat][0]] for seat in SEATS]
        eventually(lambda: together(firsts) or len(moves()) == 8, "eight open cards")

        x, y = cards[0][orders[0][-1]]
        hand = {20 + n: (x - 15 + 30 * n, y + 6 * n) for n in range(2)}
        for finger, at in hand.items():
            glass.down(finger, at)
        time.sleep(1.5)  # the hand must be seen to rest, however late the frames come
        for step in range(1, 4):
            together([cards[seat][orders[seat][step]] for seat in SEATS])
            time.sleep(0.5)
        for finger, at in hand.items():
            glass.up(finger, at)
        time.sleep(1)
        turned = eventually(lambda: len(found := moves()) >= 32 and found, "two pairs each")
    for seat in SEATS:
        assert [move.slot for move in turned if move.seat == seat] == orders[seat][:4]
