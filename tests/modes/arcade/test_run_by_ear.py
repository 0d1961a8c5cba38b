"""A run as a blind player meets it."""

import re
from itertools import product

import pytest
from pygame import K_LEFT, K_RIGHT, K_UP

from tests.listener import listening
from tests.modes.arcade.runner import begin, match, run_at


@pytest.fixture
def ear(tmp_path):
    with listening(tmp_path / "data", speech=True) as listener:
        yield listener


def arrive(ear, table, *hosts):
    ear.listen()
    ear.player.app.go.resume(run_at(table, "animals", hosts=hosts))
    return ear.listen(9000)


def places_in(heard):
    """In reading order, so that a half turn reverses them."""
    if "clockwise" in heard:
        return [str(n + 1) for n in range(int(re.search(r"(\d+) cards", heard)[1]))]
    last, rows = re.search(r"Columns A to (\w), (\d+) row", heard).groups()
    cells = product(range(1, int(rows) + 1), map(chr, range(ord("A"), ord(last) + 1)))
    places = (f"{column} {row}" for row, column in cells)
    gaps = re.search(r"Empty: ([^.]*)", heard)
    return [place for place in places if not (gaps and place in gaps[1].split(", "))]


def remember(heard, places):
    """By place, the cards that are left, each with its name if that has been said."""
    cards, last, moves = dict.fromkeys(places), None, {}
    for line in re.split(r" \| |; ", heard + " | "):
        if moves and " moves to " not in line:
            cards, moves = cards | {at: name for at, name in moves.items() if name != "gap"}, {}
        if card := re.fullmatch(r"([^,.]+), ((?:[A-Z] )?\d+)", line):
            cards[card[2]] = last = card[1]
        elif line.startswith("A match!"):
            cards = {place: name for place, name in cards.items() if name != last}
        elif swap := re.fullmatch(r"These trade places: (.*) and (.*)\.", line):
            cards[swap[1]], cards[swap[2]] = cards[swap[2]], cards[swap[1]]
        elif move := re.fullmatch(r"(.*) moves to (.*)", line):
            moves[move[2]] = cards.pop(move[1], "gap")
        elif wave := re.fullmatch(r"New cards at (.*)", line):
            cards |= dict.fromkeys(wave[1].split(", "))
        elif line.startswith("A half turn"):
            cards = {places[-1 - places.index(place)]: name for place, name in cards.items()}
    return cards


@pytest.mark.parametrize(
    ("table", "host", "alike"),
    [
        (2, "pip", 2),
        (2, "momo", 2),
        (4, "lola", 2),
        (7, "hugo", 3),
        (8, "samba", 2),
        (10, "magnus", 2),
    ],
)
def test_a_table_is_cleared_by_ear_with_no_heart_lost(ear, table, host, alike):
    heard = arrive(ear, table, host)
    places, up = places_in(heard), []
    for _ in range(8 * len(places)):
        cards = remember(heard, places)
        names, down = list(cards.values()), [place for place in cards if place not in up]
        wanted = [cards[up[0]]] if up else [n for n in names if n and names.count(n) == alike]
        place = min(down, key=lambda place: (cards[place] not in wanted, bool(cards[place])))
        said, up = ear.type(place + "\r" * (place == "1")), [*up, place]
        if re.search("A match!|No match", said):
            said, up = f"{said} | {ear.listen(7000)}", []
        heard += f" | {said}"
        if ending := re.search(r"(Target reached|Table cleared)! [\d,]+ points", said):
            break
    assert ending
    assert re.search(r"[\d,]+ points to the target", heard)
    assert not re.search("a heart lost|Not yet|Already face up|, empty", heard)


def test_arrows_tell_the_edges_of_a_grid_and_go_round_a_ring(ear):
    arrive(ear, 4)
    assert ear.press(*[K_LEFT] * 4, K_UP, K_UP) == "Edge. A 1"
    match(ear.player)
    ear.listen(3000)
    assert ear.type("A 1") == "A 1, empty"
    arrive(ear, 3, "momo")
    assert ear.type("1") == "1"
    assert [ear.press(key) for key in (K_LEFT, K_RIGHT, K_RIGHT)] == ["14", "1", "2"]


@pytest.mark.parametrize(("table", "printed"), [(4, True), (3, False), (10, False)])
def test_coordinates_are_printed_where_the_cards_lie_in_lines(player, table, printed):
    player.change(coordinates=True)
    begin(player, run_at(table, hosts=["momo"]))
    assert bool(player.view.coordinates.texts) == printed
