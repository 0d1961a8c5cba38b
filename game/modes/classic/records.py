"""Classic games in the records: a player's scores, and a game in a few words."""

from dataclasses import replace
from functools import cache, partial

from game.language import _, ngettext
from game.modes.base import Summary
from game.modes.classic.analysis.par import star_limits, stars
from game.modes.classic.play.record import ClassicGame
from game.players.looks import looks
from game.players.player import without_help
from game.rules.setup import SIZES, Seat, Setup
from game.rules.standings import Result, standings
from game.screens.context import Context
from game.screens.records_parts import (
    SCORE_WIDTH,
    Section,
    deck_name,
    figures,
    sample,
    seat_for,
    spoken_figures,
)
from game.storage.statistics import Best, Meetings, Tally
from game.text.writing import isolated
from game.ui import words
from game.ui.buttons import Tile
from game.ui.containers import Column, Labelled, Panel, Row, Tiles
from game.ui.portraits import Portrait
from game.ui.scales import BUTTON, COUNT, GAP, HAIR, LABEL, NEAR, NOTE, RADIUS, SCORE, TOUCH
from game.ui.widgets import ACCENT, CENTRE, QUIET, START, Drawing, Icon, Text, Widget


class ClassicScores:
    """The classic game's part of the Scores tab."""

    def __init__(self, context: Context) -> None:
        assert context.stores.history
        statistics = context.stores.history.statistics(ClassicGame.mode)
        self._context = context
        self._tally, self._best_games = cache(statistics.tally), cache(statistics.bests)
        self._rivals = cache(statistics.head_to_head)

    def sections(self, player: str) -> list[Section]:
        self._player = player
        return [*filter(None, (self._results(), self._bests(), self._head_to_head()))]

    def _results(self) -> Section | None:
        if not (tallies := self._tally(self._player)):
            return None
        counts = [_counts(tally) for tally in tallies]
        totals = {name: sum(count[name] for count in counts) for name in counts[0]}
        rows = Tiles(
            list(enumerate(tallies)),
            lambda row: self._result(*row),
            tile_width=SCORE_WIDTH,
            align=START,
        )
        return Section(
            _("Results"), Column(figures(totals), rows, gap=NEAR), spoken_figures(totals)
        )

    def _result(self, index: int, tally: Tally) -> Widget:
        context, rival = self._context, _("Against people")
        seats = seat_for(context, self._player), seat_for(context, tally.rival)
        if tally.level:
            seats = seats[0], Seat(tally.level)
            rival = _("CPU: {level}").format(level=words.level_name(tally.level))
        elif seats[1].player:
            rival = _("Against {name}").format(name=isolated(seats[1].name))
        game = f"{words.cards(tally.cards)} · {deck_name(context, tally.deck)}"
        spoken = f"{rival}, {game}. {spoken_figures(_counts(tally))} {_('Play again')}"
        cards = tally.cards if tally.cards in SIZES else context.setup.cards
        play = partial(context.go.play, Setup(cards, tally.deck, seats))
        score = Text(f"{tally.wins} – {tally.draws} – {tally.losses}", COUNT, share=0)
        row = Row(Portrait(looks(seats)[1], width=TOUCH), Labelled(rival, game), score)
        return Tile(row, spoken, play, ("result", index))

    def _bests(self) -> Section | None:
        if not (bests := [best for best in self._best_games(self._player) if best.cards in SIZES]):
            return None
        tiles = Tiles(bests, self._best, tile_width=SCORE_WIDTH, align=START)
        return Section(_("Solo bests"), tiles, " ".join(map(self._spoken_best, bests)))

    def _best(self, best: Best) -> Widget:
        context, game = self._context, Setup(best.cards, best.deck)
        earned, unlit = stars(best.turns, game), context.theme.unlit
        rating = Row(*(Icon("star", ink=ACCENT if n < earned else unlit) for n in range(3)), gap=0)
        result = Text(f"{words.turns(best.turns)} · {words.clock(best.elapsed)}", LABEL)
        row = Row(
            Drawing(sample, context, best.deck, width=TOUCH, height=BUTTON),
            Labelled(words.cards(best.cards), deck_name(context, best.deck)),
            Column(rating, result, gap=HAIR, share=0),
        )
        if context.offer.playable(game) != game:
            return Panel(row, (GAP, NEAR), radius=RADIUS)
        # A game with help would set no best.
        seat = without_help(seat_for(context, self._player))
        play = partial(context.go.play, replace(game, seats=(seat,)))
        goal = _("{turns} or fewer for three stars").format(turns=words.turns(star_limits(game)[1]))
        spoken = f"{_('Play')}: {self._spoken_best(best)} {goal}"
        return Tile(row, spoken, play, ("solo", best.deck, best.cards))

    def _spoken_best(self, best: Best) -> str:
        facts = {_("Fewest turns"): best.turns, _("Best time"): words.clock(best.elapsed)}
        deck = deck_name(self._context, best.deck)
        return f"{words.cards(best.cards)}, {deck}. {spoken_figures(facts)}"

    def _head_to_head(self) -> Section | None:
        players = self._context.players
        meetings = [met for met in self._rivals(self._player) if met.rival in players]
        if not (meetings and self._player in players):
            return None
        tiles = Tiles(meetings, self._meetings, tile_width=SCORE_WIDTH, align=START)
        return Section(_("Head to head"), tiles, " ".join(map(self._spoken_meetings, meetings)))

    def _meetings(self, met: Meetings) -> Widget:
        context, last = self._context, self._context.setup
        seats = seat_for(context, self._player), seat_for(context, met.rival)
        wins = met.wins, met.rival_wins
        left, right = (
            Column(
                Portrait(look, "trophy" if won > min(wins) else None, height=BUTTON),
                Text(seat.name, LABEL, align=CENTRE, lines=1),
                gap=0,
            )
            for seat, look, won in zip(seats, looks(seats), wins, strict=True)
        )
        score = Text(f"{met.wins} – {met.rival_wins}", SCORE, align=CENTRE, lines=1)
        row = Row(
            left, Column(score, Text(_games(met), NOTE, QUIET, CENTRE), gap=0), right, exact=True
        )
        play = partial(context.go.play, Setup(last.cards, last.deck, seats))
        spoken = f"{self._spoken_meetings(met)} {_('Play again')}"
        return Tile(row, spoken, play, ("rival", met.rival))

    def _spoken_meetings(self, met: Meetings) -> str:
        own, other = (self._context.players[one].name for one in (self._player, met.rival))
        return f"{own} {met.wins}, {other} {met.rival_wins}. {_games(met)}."


def _counts(tally: Tally) -> dict[str, int]:
    return {_("Wins"): tally.wins, _("Draws"): tally.draws, _("Losses"): tally.losses}


def _games(met: Meetings) -> str:
    return ngettext("{count} game", "{count} games", met.games).format(count=met.games)


def summary(record: ClassicGame) -> Summary:
    return _in_words(record)._replace(scores=record.state.pairs)


def _in_words(record: ClassicGame) -> Summary:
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
