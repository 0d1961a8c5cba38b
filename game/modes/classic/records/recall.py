"""How a player's recall has gone over recent games."""

from functools import cache, partial
from typing import NamedTuple

from game.language import _, ngettext
from game.modes.classic.analysis.review import review
from game.modes.classic.play.record import Record
from game.players.player import GUEST
from game.screens.context import Context
from game.screens.records_parts import figure, nothing_yet
from game.storage.history import History
from game.ui import chart
from game.ui.chart import Series, around
from game.ui.layout import Box
from game.ui.scales import GAP, LABEL, LINE, MARGIN, NEAR, NOTE, RADIUS, TIGHT
from game.ui.scrolling import Scroller
from game.ui.sheet import Sheet
from game.ui.text import Align
from game.ui.words import percent

_RECENT_GAMES = 20


class Recall(NamedTuple):
    remembered: int
    missed: int


def recalls(history: History, player: str, limit: int) -> list[Recall]:
    """One for each of the player's latest finished games, oldest first."""
    found = []
    for game in reversed(history.finished(Record.mode, player, limit)):
        assert isinstance(game, Record)
        for seat, played in zip(game.setup.seats, review(game).seats, strict=True):
            if seat.is_person and not seat.members and (seat.player or GUEST) == player:
                found.append(Recall(played.remembered, played.missed))
    return found


class RecallTab:
    def __init__(self, context: Context) -> None:
        assert context.stores.history
        self._recalls = cache(partial(recalls, context.stores.history, limit=_RECENT_GAMES))

    @property
    def title(self) -> str:
        return _("Recall")

    def has_any(self, player: str) -> bool:
        return any(game.remembered for game in self._recalls(player))

    def build(self, sheet: Sheet, box: Box, player: str, scroller: Scroller) -> str:
        return _build(sheet, box, self._recalls(player))


def _build(sheet: Sheet, box: Box, recent: list[Recall]) -> str:
    meaning = _("Recall compares remembered pairs with mistakes. Lucky pairs do not count.")
    # A game won by luck alone has no recall.
    games = [game for game in recent if sum(game)]
    if not games:
        return nothing_yet(sheet, box, "chart", _("No recall scores yet"), meaning)
    shares = [100 * game.remembered / sum(game) for game in games]
    facts = {
        _("Latest game"): shares[-1],
        _("Average"): 100 * sum(game.remembered for game in games) / sum(map(sum, games)),
        _("Best game"): max(shares),
    }
    side, graph = box.left(box.w * 0.2) if sheet.box.wide else box.top(96)
    for index, ((what, share), place) in enumerate(zip(facts.items(), side.split(3), strict=True)):
        sheet.panel(place, radius=RADIUS)
        figure(
            sheet, place.inset(NEAR), percent(share), what, None if index else sheet.theme.accent
        )

    sheet.panel(graph)
    heading, rest = graph.inset(MARGIN, GAP).top(LINE, MARGIN)
    note, area = rest.bottom(20 if sheet.box.wide and rest.w > 660 else 38, TIGHT)
    title = ngettext("Recall in the last game", "Recall in the last {count} games", len(games))
    title = title.format(count=len(games))
    sheet.text(title, heading, LABEL)
    sheet.text(meaning, note, NOTE, sheet.theme.quiet, Align.CENTRE)
    _plot(sheet, area.right(8, 0)[1], shares)
    return " ".join((f"{title}.", *(f"{what}: {percent(share)}." for what, share in facts.items())))


def _plot(sheet: Sheet, box: Box, values: list[float]) -> None:
    theme, last = sheet.theme, len(values) - 1
    plot = chart.plot_in(box, last, 100, 46)
    chart.scales(sheet, plot, {value: percent(value) for value in range(0, 101, 25)}, {})
    if last:
        chart.lines(sheet, plot, [Series(tuple(values), theme.accent, filled=True)])
        older, newer = box.bottom(20)[0]._replace(x=plot.box.x, w=plot.box.w).columns(2)
        sheet.text(_("Oldest"), older, NOTE, theme.quiet)
        sheet.text(_("Newest"), newer, NOTE, theme.quiet, Align.END)
    for index, value in enumerate(values):
        side, colour = (18, theme.accent) if index == last else (11, theme.text)
        chart.dot(sheet, around(plot.at(index, value), side, side), colour)
