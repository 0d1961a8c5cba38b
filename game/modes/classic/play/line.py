"""A classic game as one line of JSON: what the data file holds and `export` prints."""

from typing import Literal

import msgspec

from game.modes.classic.play.record import ClassicGame
from game.rules.cards import Card, card_with, face_from_code, partner_slots
from game.rules.game import Departure
from game.rules.setup import Setup
from game.rules.standings import Result, standings
from game.storage.lines import (
    Facts,
    GameId,
    Heading,
    Whole,
    as_bad_record,
    read_line,
    to_json,
)

FORMAT = 1


class _Line(Heading):
    id: GameId
    started: Whole
    number: Whole
    setup: Setup
    deal: tuple[str, ...]
    columns: int
    first: int
    seed: Whole
    repeat: bool
    flips: tuple[int, ...]
    times: tuple[Whole, ...]
    elapsed: Whole
    # The rest follows from the flips, and is there for readers that do not know the rules.
    pairs: tuple[int, ...]
    finished: bool
    results: tuple[Result, ...] | None
    # The first release wrote none of these, and the second no mode.
    partners: tuple[int, ...] | None = None
    cpu_edition: int = 1
    mode: Literal["classic"] = "classic"
    departures: tuple[Departure, ...] | msgspec.UnsetType = msgspec.UNSET  # only if someone left


def to_line(game: ClassicGame) -> str:
    """The game as ASCII, with no line ending."""
    pairs, finished, results = _outcome(game)
    line = _Line(
        format=FORMAT,
        id=game.id,
        started=game.started,
        number=game.number,
        setup=game.setup,
        deal=tuple(card.face.code for card in game.deal),
        columns=game.columns,
        first=game.first,
        seed=game.seed,
        repeat=game.repeat,
        flips=game.flips,
        times=game.times,
        elapsed=game.elapsed,
        pairs=pairs,
        finished=finished,
        results=results,
        partners=partner_slots(game.deal),
        cpu_edition=game.cpu_edition,
        departures=game.departures or msgspec.UNSET,
    )
    return to_json(line)


def from_line(text: str) -> ClassicGame:
    """A game that could have been played, or BadRecordError."""
    with as_bad_record():
        return _record(read_line(text, _Line, FORMAT))


def facts(game: ClassicGame) -> Facts:
    game.check()
    state = game.state
    decided = state.finished and game.setup.contest
    results = {entry.seat: entry.result for entry in standings(state.pairs)} if decided else {}
    return Facts(state.turns, results, may_set_best=state.finished and not game.unranked)


def _record(line: _Line) -> ClassicGame:
    record = ClassicGame(
        id=line.id,
        started=line.started,
        number=line.number,
        setup=line.setup,
        deal=_deal(line),
        columns=line.columns,
        first=line.first,
        seed=line.seed,
        cpu_edition=line.cpu_edition,
        departures=line.departures or (),
        repeat=line.repeat,
        flips=line.flips,
        times=line.times,
        elapsed=line.elapsed,
    )
    record.check()
    if (line.pairs, line.finished, line.results) != _outcome(record):
        raise ValueError("the score does not go with the flips")
    return record


def _deal(line: _Line) -> tuple[Card, ...]:
    cards = []
    for slot, code in enumerate(line.deal):
        is_partner = code in line.deal[:slot] if line.partners is None else slot in line.partners
        cards.append(card_with(face_from_code(code, is_partner), line.setup.rules.match_colour))
    return tuple(cards)


def _outcome(record: ClassicGame) -> tuple[tuple[int, ...], bool, tuple[Result, ...] | None]:
    state = record.state
    by_seat = sorted(standings(state.pairs, record.setup.rules.together))
    results = tuple(standing.result for standing in by_seat) if state.finished else None
    return state.pairs, state.finished, results
