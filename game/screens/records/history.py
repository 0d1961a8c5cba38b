"""Games, latest first: an unfinished one resumes, and a finished one is reviewed."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, lru_cache, partial
from math import ceil

from game.language import _, ngettext
from game.rules.game import Game
from game.rules.setup import Setup
from game.screens.context import Context
from game.screens.records_parts import deck_name, nothing_yet, sample
from game.storage.history import History
from game.ui import dates, words
from game.ui.buttons import icon_button, tile
from game.ui.layout import Box
from game.ui.portraits import seat_portrait
from game.ui.scales import COUNT, GAP, HAIR, LABEL, LINE, NOTE, NUMERAL, TAG, TIGHT, TOUCH
from game.ui.scrolling import Scroller
from game.ui.sheet import Sheet
from game.ui.text import Align

EVERYONE = "everyone"  # in place of a player's id


class HistoryTab:
    def __init__(
        self, context: Context, history: History, delete: Callable[[Game], object]
    ) -> None:
        self._context, self._delete = context, delete
        self._count = cache(history.count)
        # A game is replayed to be read, and a drag lays the same rows out many times.
        self._latest = lru_cache(maxsize=64)(history.latest)

    @property
    def title(self) -> str:
        return _("History")

    def has_any(self, player: str) -> bool:
        return True

    def build(self, sheet: Sheet, box: Box, player: str, scroller: Scroller) -> str:
        whose = None if player == EVERYONE else player
        count = self._count(whose)
        if not count:
            text = _("Your wins, your bests and every game you play will be kept here.")
            return nothing_yet(sheet, box, "cards", _("No games yet"), text)
        part, cells = scroller.lay(sheet, box, count, 82 if sheet.box.wide else 140)
        for index, cell in cells.items():
            for game in self._latest(index, 1, whose):
                corner, row = cell.right(TOUCH, TIGHT)
                _row(part, row, self._context, game, index)
                delete = partial(self._delete, game)
                icon_button(part, corner, "bin", _("Delete this game"), delete, ("delete", index))
        return ngettext("{count} game in all", "{count} games in all", count).format(count=count)


def _row(sheet: Sheet, box: Box, context: Context, game: Game, index: int) -> None:
    setup, theme, over = game.setup, sheet.theme, game.finished
    verb, go = (_("Review"), context.go.review) if over else (_("Resume"), context.go.resume)
    summary, day = context.modes[game.mode].summary(game), _day(game.started)
    about = [summary.about or words.cards(setup.cards), deck_name(context, setup.deck)]
    about += [_("With help")] * setup.assisted
    outcome = summary.outcome
    seats_show_detail = over and setup.contest and summary.scores
    if not seats_show_detail:
        outcome += f" · {summary.detail}"
    scores = (f"{words.seat_name(setup, seat)} {n}" for seat, n in enumerate(summary.scores))
    spoken = ". ".join((verb, outcome, ", ".join(scores), *about, day))
    tile(sheet, box, spoken, partial(go, game), ("game", index))

    rest = box.inset(GAP, TIGHT)
    if sheet.box.wide:
        card, rest = rest.left(TOUCH + TIGHT, GAP)
        sample(sheet, card, context, setup.deck)
        action, rest = rest.right(LINE)
        top, seats = rest.top(LINE, 0)
        result, details, when = top.columns((6, 7, 2.8), TIGHT)
    else:
        top, rest = rest.top(LINE, 0)
        middle, seats = rest.top(LINE - HAIR, 0)
        when, result = top.right(96, TIGHT)
        action, details = middle.right(LINE, TIGHT)
    sheet.text(outcome, result, LABEL, theme.accent if summary.won else theme.text)
    sheet.text(" · ".join(about), details, NOTE, theme.quiet)
    sheet.text(day, when, NOTE, theme.quiet, Align.END)
    sheet.icon("chart" if over else "play", action, theme.quiet if over else theme.accent)
    _seats(sheet, seats, setup, summary.scores)


def _seats(sheet: Sheet, box: Box, setup: Setup, scores: Sequence[int]) -> None:
    """Everyone who played, the highest score first."""
    count = len(setup.seats)
    columns = (3 if count < 4 else 4) if sheet.box.wide else 2
    rows = ceil(count / columns)
    order = sorted(range(count), key=lambda seat: -scores[seat] if scores else 0)
    for seat, cell in zip(order, box.cells(columns, rows, HAIR), strict=False):
        face, rest = cell.left(min(cell.h, TOUCH + TIGHT), TIGHT)
        seat_portrait(sheet, face, setup, seat)
        if scores:
            score, rest = rest.left(LINE + TIGHT if rows == 1 else LINE - TIGHT, TIGHT)
            style = COUNT if rows == 1 else NUMERAL
            sheet.text(str(scores[seat]), score, style, align=Align.CENTRE)
        name, level = words.seat_name(setup, seat), setup.seats[seat].level
        if level and rows == 1:
            rest, lower = rest.within(h=TOUCH).rows(2, 0)
            sheet.text(words.level_name(level), lower, NOTE, sheet.theme.quiet)
        sheet.text(name, rest, TAG)


def _day(started: int) -> str:
    try:
        day = date.fromtimestamp(started)
    except (OverflowError, OSError, ValueError):  # stored when the computer's clock was absurd
        return ""
    return dates.in_full(day)
