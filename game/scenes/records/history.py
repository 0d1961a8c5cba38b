"""Everyone's games, latest first: an unfinished one resumes, and a finished one is reviewed."""

from datetime import date
from functools import lru_cache, partial

from game.language import _, ngettext, pgettext
from game.rules.game import Game
from game.rules.setup import PLAYING_CARDS
from game.scenes.shared.context import Context
from game.scenes.shared.records_parts import deck_name, sample, two_lines
from game.storage.history import History
from game.themes import INK
from game.ui import words
from game.ui.buttons import tile
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP, HAIR, LABEL, NOTE, PANEL_RADIUS, TAG, TIGHT, TOUCH
from game.ui.scrolling import Scroller
from game.ui.sheet import Sheet
from game.ui.text import Align


class HistoryTab:
    def __init__(self, context: Context, history: History) -> None:
        self._context, self._history = context, history
        # A game is replayed to be read, and a drag lays the same rows out many times.
        self._game = lru_cache(maxsize=64)(lambda index: history.latest(index, 1))

    @property
    def title(self) -> str:
        return _("History")

    def has_any(self, player: str) -> bool:
        return True

    def build(self, sheet: Sheet, box: Box, player: str, scroller: Scroller) -> str:
        count = self._history.count()
        part, cells = scroller.lay(sheet, box, count, BUTTON if sheet.box.wide else 84)
        for index, cell in cells.items():
            for game in self._game(index):
                _row(part, cell, self._context, game, index)
        return ngettext("{count} game in all", "{count} games in all", count).format(count=count)


def _row(sheet: Sheet, box: Box, context: Context, game: Game, index: int) -> None:
    setup, theme, over = game.setup, sheet.theme, game.finished
    verb, go = (_("Review"), context.go.review) if over else (_("Resume"), context.go.resume)
    summary, deck = words.game_summary(setup), deck_name(context, setup.deck)
    outcome, detail, won = context.modes[game.mode].summary(game)
    who, day = _who(game), _day(game.started)
    marks = [_("Assisted")] if setup.assisted else []
    spoken = ". ".join((verb, who, summary, deck, outcome, detail, day, *marks))
    tile(sheet, box, spoken, partial(go, game), ("game", index))

    card, rest = box.inset(GAP, HAIR).left(32 if sheet.box.wide else 44, GAP)
    sample(sheet, card.inset(0, HAIR), context, setup.deck)
    about = summary if setup.deck == PLAYING_CARDS else f"{summary} · {deck}"
    colour = theme.accent if won else theme.text
    if sheet.box.wide:
        action, rest = rest.right(112)
        names, when, result = rest.columns((10, 4.2, 6.2))
        two_lines(sheet, names, who, about)
        two_lines(sheet, result, outcome, detail, colour)
        when, mark = when.within(h=TOUCH).rows(2, 0) if marks else (when, when)
    else:
        upper, middle, lower = rest.inset(0, HAIR).rows((5, 4, 6), 0)
        when, name = upper.right(100, TIGHT)
        action, result = lower.right(104, TIGHT)
        mark, result = result.right(84 * len(marks), TIGHT)
        sheet.text(who, name, LABEL)
        sheet.text(about, middle, NOTE, theme.quiet)
        sheet.text(outcome, result, LABEL, colour)
    sheet.text(day, when, NOTE, theme.quiet, Align.CENTRE if sheet.box.wide else Align.END)
    for text in marks:
        mark = mark.within(104, 21)
        sheet.panel(mark, theme.panel, theme.quiet, 10)
        sheet.text(text, mark.inset(TIGHT, HAIR), NOTE, align=Align.CENTRE)
    action = action.within(h=32)
    sheet.panel(action, theme.panel if over else theme.accent, radius=PANEL_RADIUS)
    ink = theme.text if over else INK
    sheet.text(verb, action.inset(GAP, HAIR), TAG, ink, Align.CENTRE)


def _who(game: Game) -> str:
    setup = game.setup
    names = [words.seat_name(setup, seat) for seat in setup.people]
    if len(names) > 2:
        text = ngettext("{name} and {count} other", "{name} and {count} others", len(names) - 1)
        return text.format(name=names[0], count=len(names) - 1)
    return ", ".join(names) or _("CPUs only")


def _day(started: int) -> str:
    try:
        day = date.fromtimestamp(started)
    except (OverflowError, OSError, ValueError):  # stored when the computer's clock was absurd
        return ""
    month = (
        pgettext("month", "Jan"), pgettext("month", "Feb"), pgettext("month", "Mar"),
        pgettext("month", "Apr"), pgettext("month", "May"), pgettext("month", "Jun"),
        pgettext("month", "Jul"), pgettext("month", "Aug"), pgettext("month", "Sep"),
        pgettext("month", "Oct"), pgettext("month", "Nov"), pgettext("month", "Dec"),
    )[day.month - 1]  # fmt: skip
    return pgettext("date", "{day} {month} {year}").format(day=day.day, month=month, year=day.year)
