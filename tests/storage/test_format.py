import json
import random
from collections import Counter

import pytest

from game.modes.classic.play.line import from_line, to_line
from game.rules.setup import HouseRules, Seat
from game.storage.lines import BadRecordError
from tests.storage.making import ANN, BOB, DRAW, EASY, LOSS, game, played


@pytest.mark.parametrize("name", ["Zoë", "007", '"\\\n\0', "\u2028", "\ud800", "🐙", "'; --"])
def test_any_name_comes_back_from_one_ascii_line(name):
    record = game("mo", Seat(name=name), deck=name)
    line = to_line(record)
    assert line.isascii()
    assert line.isprintable()
    assert from_line(line) == record


@pytest.mark.parametrize(
    ("turns", "house", "outcome"),
    [
        ("po", HouseRules(), ([1, 0], False, None)),
        (LOSS, HouseRules(), ([0, 4], True, ["loss", "win"])),
        (DRAW, HouseRules(), ([2, 2], True, ["draw", "draw"])),
        (LOSS, HouseRules(together=True), ([0, 4], True, ["win", "win"])),
    ],
)
def test_a_line_gives_the_outcome_by_seat(turns, house, outcome):
    line = json.loads(to_line(game(turns, ANN, BOB, house=house)))
    assert (line["pairs"], line["finished"], line["results"]) == outcome


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "deal": None}, "newer version"),
        ({"flips": [0, 0]}, "no face-down card"),
        ({"deal": ["AS"] * 8}, "does not pair up"),
        ({"deal": ["picture:"] * 8}, "is not a card"),
        ({"pairs": [4, 0]}, "the score does not go with the flips"),
        ({"elapsed": 10**30}, "elapsed"),
        ({"columns": 0}, "0 columns"),
        ({"setup": {"cards": 7}}, "not 7"),
    ],
)
def test_an_impossible_game_is_refused_with_the_cause(change, message):
    with pytest.raises(BadRecordError, match=message):
        from_line(json.dumps(json.loads(to_line(game("m"))) | change))


@pytest.mark.parametrize(
    "text", ["", "null", "[" * 100_000, "9" * 5000, "\ud800", '{"\\ud800":1}'], ids=len
)
def test_text_that_is_no_record_is_refused(text):
    with pytest.raises(BadRecordError, match=r"\w"):
        from_line(text)


ODD = [None, True, -1, 0, 1, 7, 2**64, 1.5, float("nan"), "", "S", "\ud800", "easy", [], [[]], {}]


def with_odd_value(line, chance):
    data = node = json.loads(line)
    while True:
        key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (node[key] and isinstance(node[key], dict | list)) or chance.random() < 0.2:
            break
        node = node[key]
    if chance.random() < 0.2:
        del node[key]
    else:
        node[key] = chance.choice(ODD)
    return json.dumps(data)


def with_odd_text(line, chance):
    at = chance.randrange(len(line))
    noise = "".join(chance.choices('{}[]",:\\-019eAé\0', k=chance.randrange(3)))
    return line[:at] + noise + line[at + chance.choice([0, 1, 5, len(line)]) :]


def test_a_mangled_line_loads_as_a_playable_game_or_is_refused():
    chance, outcomes = random.Random(1), Counter()
    lines = [
        to_line(game(DRAW, number=1)),
        to_line(game("pm", ANN, EASY, deck="animals", number=2)),
    ]
    for _ in range(5000):
        text = chance.choice([with_odd_value, with_odd_text])(chance.choice(lines), chance)
        try:
            record = from_line(text)
        except BadRecordError as error:
            outcomes["refused" if str(error) else "silent"] += 1
        else:
            assert from_line(to_line(record)) == record
            assert played(record, "p" * (len(record.replay()[0].left) // 2)).replay()[0].finished
            outcomes["loaded"] += 1
    assert set(outcomes) == {"loaded", "refused"}
