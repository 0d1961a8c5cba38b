"""A stored game replays with the CPUs that it was played with."""

import json
from dataclasses import replace
from zlib import crc32

import pytest

from game.modes.classic.play.line import from_line, to_line
from game.modes.classic.play.match import Match
from game.modes.classic.play.record import CPU_EDITION, new_record
from game.rules.setup import USUAL_SIZES, Level
from game.storage.lines import BadRecordError
from tests.worked import table

# Never change one of these. If a change to the CPUs does, it needs a new edition.
FINGERPRINTS = {1: 2535497222, 2: 589202908}
# The grids that these games were dealt in. A CPU's memory depends on where a card lies.
COLUMNS = {4: 4, 6: 3, 8: 4, 10: 5, 12: 6, 16: 6, 20: 7, 24: 8, 26: 9, 36: 9, 52: 13}


def fingerprint(edition):
    """Of every choice and every memory, in a game of all the levels on each deck."""
    story = []
    for cards in USUAL_SIZES if edition > 1 else (8, 12, 16, 20, 24, 26, 36, 52):
        for by_colour in (False, True):
            record = new_record(table(cards, *Level, match_colour=by_colour), 1)
            match = Match(replace(record, cpu_edition=edition, columns=COLUMNS[cards]))
            while not match.state.finished:
                match.flip(match.opponents[match.state.turn].choose().slot, 0)
                story.append([sorted(cpu.remembered()) for cpu in match.opponents.values()])
            story.append(match.record.flips)
    return crc32(json.dumps(story).encode())


@pytest.mark.parametrize("edition", range(1, CPU_EDITION + 1))
def test_an_edition_is_never_retuned(edition):
    assert fingerprint(edition) == FINGERPRINTS[edition]


@pytest.mark.parametrize("cards", [4, 6, 10])
def test_the_first_edition_had_no_game_of_the_newer_sizes(cards):
    line = to_line(replace(new_record(table(cards, None, Level.EASY), 1), cpu_edition=1))
    with pytest.raises(BadRecordError, match=f"no game of {cards} cards"):
        from_line(line)
