"""The report of an import: its cards, and counts of what was skipped, with details on a tap."""

from functools import partial

from game.decks.deck import Deck
from game.decks.report import Group, Report
from game.language import _
from game.rules.cards import PairCard
from game.rules.setup import PLAYING_CARDS
from game.screens.context import Context
from game.screens.deck_maker.opening import edit_deck
from game.screens.deck_maker.parts import cautions, draw_pair, is_one_card
from game.screens.page import Page
from game.ui import words
from game.ui.buttons import Button, MainButton, Tile
from game.ui.containers import Column, Labelled, List, Message, Padded, Panel, Row, Scroll, Split
from game.ui.layout import Box
from game.ui.preview import lay_card
from game.ui.scales import (
    BIG_BUTTON,
    BUTTON,
    CARD,
    COUNT,
    GAP,
    HEADING,
    LABEL,
    NEAR,
    SMALL,
    TOUCH,
    WIDE,
)
from game.ui.sheet import Sheet
from game.ui.text import Align
from game.ui.widgets import ACCENT, CENTRE, QUIET, Drawing, Icon, Ink, Text, Widget

_MOST_SHOWN, _MOST_PAIRS_SHOWN = 6, 4


class ReportPage(Page):
    """Shows an import's report. `added` is the editor's deck and the new keys, if it went there."""

    def __init__(
        self, context: Context, report: Report, added: tuple[Deck, list[str]] | None = None
    ) -> None:
        super().__init__(context)
        self._report, self._groups, self._is_adding = report, report.groups(), added is not None
        deck = None if report.failure else context.decks.find(report.deck_id or "")
        self._deck, self._ids = added or (deck, list(deck.pairs) if deck else [])
        self._cautions = cautions(deck) if deck else []
        self.controls.focus = "end"

    def content(self) -> Widget:
        report = self._report
        if report.failure:
            shown: Widget = Message("cards", report.cause)
        elif self._deck and self._ids:
            shown = Drawing(self._draw_cards, self._deck, height=2 * BIG_BUTTON, grow=1)
        else:
            shown = Message("cards", _("It is in this deck already."))
        counts = Scroll(Column(*map(self._count, range(len(self._groups))), gap=NEAR))
        outcome = report.summary if report.failure else words.pairs(report.usable)
        page = self.titled(
            report.name,
            Text(outcome, HEADING, align=CENTRE),
            *(Text(caution, SMALL, ACCENT, CENTRE) for caution in self._cautions),
            Split(Padded(shown, GAP), counts if self._groups else None),
            self._foot(),
        )
        said = map(_counted, self._groups)
        self.spoken = "\n".join([report.summary, report.cause, *said, *self._cautions])
        return page

    def _draw_cards(self, sheet: Sheet, box: Box, deck: Deck) -> None:
        every, style = self._ids, self.context.card_style(PLAYING_CARDS)._replace(deck=deck)
        single = all(is_one_card(deck.pairs[pair_id]) for pair_id in every[:_MOST_SHOWN])
        most = _MOST_SHOWN if single else _MOST_PAIRS_SHOWN
        count = len(every) if len(every) <= most else most - 1
        cells = _spread(box, min(most, len(every)), deck.shape * (1 if single else 2.5))
        for pair_id, cell in zip(every[:count], cells, strict=False):
            if single:
                lay_card(sheet, cell, PairCard(pair_id), style)
            else:
                draw_pair(sheet, cell.inset(GAP, 0), pair_id, style)
        if more := len(every) - count:
            sheet.text(f"+{more}", cells[count], HEADING, sheet.theme.quiet, Align.CENTRE)

    def _count(self, index: int) -> Widget:
        group = self._groups[index]
        row = Row(
            Text(str(group.size), COUNT, ACCENT if group.is_loss else QUIET, CENTRE, width=BUTTON),
            Text(group.label, LABEL, Ink.TEXT if group.is_loss else QUIET),
            Icon("next", ink=QUIET) if group.remarks else None,
            height=TOUCH,
        )
        if not group.remarks:
            return Padded(row, (GAP, NEAR))
        return Tile(row, _counted(group), partial(self._show_details, group), ("group", index))

    def _foot(self) -> Widget:
        if self._is_adding or not self._deck:
            return MainButton(_("Done"), self.back, key="end", max_width=CARD / 2)
        use = partial(self.context.go.use_deck, self._deck.id)
        play = use if self._deck.makes_any_game else None
        return Row(
            Button(_("Edit"), partial(self._edit, self._deck), icon="pencil", key="edit"),
            MainButton(_("Play with this deck"), play, "play", "end", share=2),
            max_width=CARD,
        )

    def _show_details(self, group: Group) -> None:
        self.context.go.open(RemarksPage(self.context, group))

    def _edit(self, deck: Deck) -> None:
        self.back()
        edit_deck(self.context, deck.id)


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

    def content(self) -> Widget:
        remarks = self._group.remarks
        rows = List(
            remarks, lambda one: Panel(Labelled(one.what, one.why, height=BUTTON), (WIDE, NEAR))
        )
        page = self.titled(self._group.label, rows)
        self.spoken = " ".join(remark.line for remark in remarks[:10])
        return page
