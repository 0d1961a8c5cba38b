"""Everyone's games, latest first: an unfinished one resumes, and a finished one is reviewed."""

from datetime import date
from functools import partial

from game.language import _, ngettext, pgettext
from game.rules.setup import ANIMALS, PLAYING_CARDS
from game.rules.standings import Result, standings
from game.scenes.records.ledger import Game, Ledger
from game.scenes.records.parts import paged, sample, two_lines, vacant
from game.scenes.shared.context import Context
from game.scenes.shared.pager import Pager
from game.ui import words
from game.ui.buttons import icon_button, tile
from game.ui.chart import NAME, NOTE
from game.ui.layout import TOUCH, Box
from game.ui.sheet import Sheet
from game.ui.text import Align
from game.ui.theme import INK


def history(sheet: Sheet, box: Box, context: Context, ledger: Ledger, pager: Pager) -> str:
    shown, cells = paged(sheet, box, pager, ledger.count, 52 if sheet.box.wide else 84)
    games = ledger.games(shown)
    for index, (game, cell) in enumerate(zip(games, cells, strict=False)):
        _row(sheet, cell, context, ledger, game, index)
    vacant(sheet, cells[len(games) :])
    if ledger.count > 2 * len(cells):
        first, _pages, last = box.bottom(TOUCH)[0].within(w=384).columns((64, 240, 64))
        newest = partial(pager.turn, -ledger.count) if shown.start else None
        oldest = partial(pager.turn, ledger.count) if shown.stop < ledger.count else None
        icon_button(sheet, first, "first", _("Newest"), newest)
        icon_button(sheet, last, "last", _("Oldest"), oldest)
    where = _("Games {first} to {last} of {count}.")
    return where.format(first=shown.start + 1, last=shown.stop, count=ledger.count)


def _row(sheet: Sheet, box: Box, context: Context, ledger: Ledger, game: Game, index: int) -> None:
    record, setup, theme, over = game.record, game.record.setup, sheet.theme, game.state.finished
    verb, go = (_("Review"), context.go.review) if over else (_("Resume"), context.go.resume)
    summary, deck = words.game_summary(setup), ledger.deck_name(setup.deck)
    outcome, detail, won = _outcome(game)
    who, day = _who(game), _day(record.started)
    marks = [_("Assisted")] if setup.assisted else []
    spoken = ". ".join((verb, who, summary, deck, outcome, detail, day, *marks))
    tile(sheet, box, spoken, partial(go, record), ("game", index))

    card, rest = box.inset(10, 3).left(32 if sheet.box.wide else 44, 10)
    sample(sheet, card.inset(0, 2), ledger.decks.find(setup.deck), context.card_style(setup.deck))
    # The card says which deck it is, but one photo may not.
    about = summary if setup.deck in (PLAYING_CARDS, ANIMALS) else f"{summary} · {deck}"
    colour = theme.accent if won else theme.text
    if sheet.box.wide:
        action, rest = rest.right(112)
        names, when, result = rest.columns((10, 4.2, 6.2))
        two_lines(sheet, names, who, about)
        two_lines(sheet, result, outcome, detail, colour)
        when, mark = when.within(h=44).rows(2, 0) if marks else (when, when)
    else:
        upper, middle, lower = rest.inset(0, 2).rows((5, 4, 6), 0)
        when, name = upper.right(100, 4)
        action, result = lower.right(104, 4)
        mark, result = result.right(84 * len(marks), 4)
        sheet.text(who, name, NAME)
        sheet.text(about, middle, NOTE, theme.quiet)
        sheet.text(outcome, result, NAME, colour)
    sheet.text(day, when, NOTE, theme.quiet, Align.CENTRE if sheet.box.wide else Align.END)
    for text in marks:
        mark = mark.within(104, 21)
        sheet.panel(mark, theme.panel, theme.quiet, 10)
        sheet.text(text, mark.inset(4, 2), NOTE._replace(size=14), align=Align.CENTRE)
    action = action.within(h=32)
    sheet.panel(action, theme.panel if over else theme.accent, radius=16)
    ink = theme.text if over else INK
    sheet.text(verb, action.inset(8, 3), NAME._replace(size=16), ink, Align.CENTRE)


def _who(game: Game) -> str:
    setup = game.record.setup
    names = [words.seat_name(setup, seat) for seat in setup.people]
    if len(names) > 2:
        text = ngettext("{name} and {count} other", "{name} and {count} others", len(names) - 1)
        return text.format(name=names[0], count=len(names) - 1)
    return ", ".join(names) or _("CPUs only")


def _outcome(game: Game) -> tuple[str, str, bool]:
    """How it ended or stands, a detail of that, and whether a person won."""
    state, setup = game.state, game.record.setup
    if not state.finished:
        return _("Unfinished"), words.pairs_left(len(state.left) // 2), False
    if setup.solo or setup.house.together:
        return words.turns(state.turns), words.clock(game.record.elapsed), False
    table = standings(state.pairs)
    if len(setup.people) == 1:
        own = next(entry for entry in table if entry.seat in setup.people)
        rival = next(entry for entry in table if entry is not own)
        score = f"{own.pairs} – {rival.pairs}"
        return words.result_name(own.result), score, own.result is Result.WIN
    best, score = table[0], f"{table[0].pairs} – {table[1].pairs}"
    if best.result is Result.DRAW:
        return words.result_name(best.result), score, False
    winner = _("{name} won").format(name=words.seat_name(setup, best.seat))
    return winner, score, best.seat in setup.people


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
