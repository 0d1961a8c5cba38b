"""Games, latest first: an unfinished one resumes, and a finished one is reviewed."""

from collections.abc import Callable
from datetime import date
from functools import cache, lru_cache, partial

from game.language import _, ngettext
from game.players.looks import looks
from game.rules.game import Game
from game.screens.context import Context
from game.screens.records_parts import deck_name, sample
from game.storage.history import History
from game.text.writing import isolated
from game.ui import dates, words
from game.ui.buttons import IconButton, Tile
from game.ui.containers import Column, List, Message, Panel, Row
from game.ui.portraits import huddle
from game.ui.scales import (
    BIG_BUTTON,
    BUTTON,
    LABEL,
    NOTE,
    TAG,
    TIGHT,
    TOUCH,
)
from game.ui.widgets import ACCENT, QUIET, Drawing, Icon, Ink, Space, Text, Widget

EVERYONE = "everyone"  # in place of a player's id
_MOST_FACES = 3


class HistoryTab:
    def __init__(
        self, context: Context, history: History, delete: Callable[[Game], object]
    ) -> None:
        self._context, self._delete = context, delete
        self._count = cache(history.count)
        # A game is replayed to be read, and every action lays the same rows out again.
        self._latest = lru_cache(maxsize=64)(history.latest)

    def content(self, player: str) -> tuple[Widget, str]:
        """Return the tab, and what it shows in words."""
        whose = None if player == EVERYONE else player
        if not (count := self._count(whose)):
            text = _("Your wins, your bests and every game you play will be kept here.")
            message = Message("cards", _("No games yet"), text)
            return Panel(message), message.spoken
        spoken = ngettext("{count} game in all", "{count} games in all", count).format(count=count)
        return List(range(count), partial(self._row, whose)), spoken

    def _row(self, whose: str | None, index: int) -> Widget:
        for game in self._latest(index, 1, whose):
            spoken = f"{_('Delete this game')}. {index + 1}"
            delete = IconButton("bin", spoken, partial(self._delete, game), ("delete", index))
            return Row(_tile(self._context, game, index), delete, gap=TIGHT)
        return Space()


def _tile(context: Context, game: Game, index: int) -> Widget:
    setup, over = game.setup, game.finished
    verb, go = (_("Review"), context.go.review) if over else (_("Resume"), context.go.resume)
    summary, day = context.modes[game.mode].summary(game), _day(game.started)
    about = [summary.about or words.cards(setup.cards), deck_name(context, setup.deck)]
    about += [_("With help")] * setup.assisted
    outcome, scores = summary.outcome, summary.scores
    if not (over and setup.contest and scores):
        outcome += f" · {summary.detail}"
    order = sorted(range(len(setup.seats)), key=lambda seat: -scores[seat] if scores else 0)
    names = [isolated(words.seat_name(setup, seat)) for seat in order]
    if scores:
        names = [f"{name} {scores[seat]}" for name, seat in zip(names, order, strict=True)]
    more = f" +{len(names) - _MOST_FACES}" if names[_MOST_FACES:] else ""
    lines = Column(
        Text(outcome, LABEL, ACCENT if summary.won else Ink.TEXT, lines=2),
        Text(", ".join(names[:_MOST_FACES]) + more, TAG),
        Text(" · ".join((*about, day)), NOTE, QUIET, lines=2),
        gap=0,
    )
    faces = [looks(setup.seats)[seat] for seat in order[:_MOST_FACES]]
    row = Row(
        Drawing(sample, context, setup.deck, width=TOUCH),
        lines,
        Drawing(huddle, faces, width=2 * BUTTON, height=BIG_BUTTON, max_height=BIG_BUTTON),
        Icon("chart", ink=QUIET) if over else Icon("play", ink=ACCENT),
    )
    # The row's number tells a listener like games apart, and which one a bin belongs to.
    spoken = ". ".join((verb, outcome, ", ".join(names), *about, day, str(index + 1)))
    return Tile(row, spoken, partial(go, game), ("game", index))


def _day(started: int) -> str:
    try:
        day = date.fromtimestamp(started)
    except (OverflowError, OSError, ValueError):  # stored when the computer's clock was absurd
        return ""
    return dates.in_full(day)
