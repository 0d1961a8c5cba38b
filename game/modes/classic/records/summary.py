"""A classic game in a few words."""

from game.language import _
from game.modes.base import Summary
from game.modes.classic.play.record import Record
from game.rules.standings import Result, standings
from game.ui import words


def summary(record: Record) -> Summary:
    return _in_words(record)._replace(scores=record.state.pairs)


def _in_words(record: Record) -> Summary:
    state, setup = record.state, record.setup
    if not state.finished:
        return Summary(_("Unfinished"), words.pairs_left(state.pairs_left))
    if not setup.contest:
        return Summary(words.turns(state.turns), words.clock(record.elapsed))
    table = standings(state.pairs)
    if len(setup.people) == 1:
        own = next(entry for entry in table if entry.seat in setup.people)
        rival = next(entry for entry in table if entry is not own)
        score = f"{own.pairs} – {rival.pairs}"
        return Summary(words.result_name(own.result), score, own.result is Result.WIN)
    best, score = table[0], f"{table[0].pairs} – {table[1].pairs}"
    if best.result is Result.DRAW:
        return Summary(words.result_name(best.result), score)
    winner = _("{name} won").format(name=words.seat_name(setup, best.seat))
    return Summary(winner, score, best.seat in setup.people)
