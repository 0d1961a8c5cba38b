"""The report of an import: its cards, and counts of what was skipped, with details on a tap."""

from functools import partial

from game.decks.deck import Deck
from game.decks.report import Group, Report
from game.language import _
from game.rules.cards import PairCard
from game.rules.setup import PLAYING_CARDS
from game.scenes.decks.parts import build_message, build_pair, cautions, is_one_card
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui import words
from game.ui.buttons import Kind, button, tile
from game.ui.layout import Box
from game.ui.preview import lay_card
from game.ui.scales import (
    BIG_BUTTON,
    BUTTON,
    COUNT,
    GAP,
    HEADING,
    LABEL,
    LINE,
    NEAR,
    PAD,
    SMALL,
    TIGHT,
    TOUCH,
    WIDE,
)
from game.ui.sheet import Sheet
from game.ui.text import Align

_MOST_SHOWN, _MOST_PAIRS_SHOWN = 6, 4


class ReportPage(Page):
    """For pairs that were `added` in the editor, it is given that deck and their keys."""

    def __init__(
        self, context: Context, report: Report, added: tuple[Deck, list[str]] | None = None
    ) -> None:
        super().__init__(context)
        self._report, self._groups, self._is_adding = report, report.groups(), added is not None
        deck = None if report.failure else context.decks.find(report.deck_id or "")
        self._deck, self._ids = added or (deck, list(deck.pairs) if deck else [])
        self._cautions = cautions(deck) if deck else []
        self.controls.focus = "end"

    def build(self, sheet: Sheet) -> None:
        report = self._report
        foot, body = self.header(sheet, report.name).bottom(BUTTON)
        summary, body = body.top(BIG_BUTTON if report.failure else TOUCH, TIGHT)
        outcome = report.summary if report.failure else words.pairs(report.usable)
        sheet.text(outcome, summary, HEADING, align=Align.CENTRE)
        counts = (_counted(group) for group in self._groups)
        self.spoken = "\n".join([report.summary, report.cause, *counts, *self._cautions])
        for caution in self._cautions:
            line, body = body.top(LINE + NEAR, 0)
            sheet.text(caution, line, SMALL, sheet.theme.accent, Align.CENTRE)
        if self._groups:
            body, right = body.split((6, 5), PAD)
            self._build_counts(sheet, right)
        if report.failure:
            build_message(sheet, body, "cards", report.cause)
        elif self._deck and self._ids:
            self._build_cards(sheet, body.inset(GAP), self._deck)
        else:
            build_message(sheet, body, "cards", _("It is in this deck already."))
        self._build_foot(sheet, foot)

    def _build_cards(self, sheet: Sheet, box: Box, deck: Deck) -> None:
        every, style = self._ids, self.context.card_style(PLAYING_CARDS)._replace(deck=deck)
        single = all(is_one_card(deck.pairs[pair_id]) for pair_id in every[:_MOST_SHOWN])
        most = _MOST_SHOWN if single else _MOST_PAIRS_SHOWN
        count = len(every) if len(every) <= most else most - 1
        cells = _spread(box, min(most, len(every)), deck.shape * (1 if single else 2.5))
        for pair_id, cell in zip(every[:count], cells, strict=False):
            if single:
                lay_card(sheet, cell, PairCard(pair_id), style)
            else:
                build_pair(sheet, cell.inset(GAP, 0), pair_id, style)
        if more := len(every) - count:
            sheet.text(f"+{more}", cells[count], HEADING, sheet.theme.quiet, Align.CENTRE)

    def _build_counts(self, sheet: Sheet, box: Box) -> None:
        groups, theme = self._groups, sheet.theme
        box = box.within(h=len(groups) * (BUTTON + NEAR))
        plain = not any(group.remarks for group in groups)
        part, cells = self.scroller.lay(sheet, box, len(groups), BUTTON, plain=plain)
        for index, cell in cells.items():
            group = groups[index]
            arrow, rest = cell.inset(PAD, TIGHT).right(LINE, TIGHT)
            count, label = rest.left(BIG_BUTTON)
            if group.remarks:
                show = partial(self._show_details, group)
                tile(part, cell, _counted(group), show, ("group", index))
                part.icon("next", arrow, theme.quiet)
            colour = theme.accent if group.is_loss else theme.quiet
            part.text(str(group.size), count, COUNT, colour, Align.CENTRE)
            part.text(group.label, label, LABEL, theme.text if group.is_loss else theme.quiet)

    def _build_foot(self, sheet: Sheet, foot: Box) -> None:
        if self._is_adding or not self._deck:
            button(sheet, foot.within(w=240), _("Done"), self.back, kind=Kind.MAIN, key="end")
            return
        edit, play = foot.within(w=560).columns((2, 3))
        button(sheet, edit, _("Edit"), partial(self._edit, self._deck), icon="pencil", key="edit")
        use = partial(self.context.go.use_deck, self._deck.id)
        action = use if self._deck.makes_any_game else None
        label = _("Play with this deck")
        button(sheet, play, label, action, kind=Kind.MAIN, icon="play", key="end")

    def _show_details(self, group: Group) -> None:
        self.context.go.open(RemarksPage(self.context, group))

    def _edit(self, deck: Deck) -> None:
        self.back()
        self.context.go.edit_deck(deck.id)


def _counted(group: Group) -> str:
    return _("{reason}: {count}").format(reason=group.label, count=group.size)


def _spread(box: Box, count: int, shape: float) -> list[Box]:
    """Return the cells of the grid in which things of this shape are largest."""

    def width(columns: int) -> float:
        return min(box.w / columns, box.h / -(-count // columns) * shape)

    columns = max(range(1, count + 1), key=width)
    rows, cell = -(-count // columns), width(columns)
    return box.within(columns * cell, rows * cell / shape).cells(columns, rows)


class RemarksPage(Page):
    """Lists each file or row of one group, with the reason for it."""

    def __init__(self, context: Context, group: Group) -> None:
        super().__init__(context)
        self._group = group
        self.controls.focus = "list"

    def build(self, sheet: Sheet) -> None:
        body, remarks = self.header(sheet, self._group.label), self._group.remarks
        height = BIG_BUTTON if body.wide else BIG_BUTTON + LINE
        part, cells = self.scroller.lay(sheet, body, len(remarks), height, plain=True)
        for index, cell in cells.items():
            part.panel(cell)
            what, why = cell.inset(WIDE, NEAR).top(LINE + TIGHT, 0)
            part.text(remarks[index].what, what, LABEL)
            part.text(remarks[index].why, why, SMALL, sheet.theme.quiet)
        self.spoken = " ".join(remark.line for remark in remarks[:10])
