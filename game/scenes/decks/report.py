"""What came of an import: the deck, then counts by reason. The details are a tap away."""

from collections.abc import Iterator
from functools import partial

from game.decks.deck import Deck
from game.decks.report import Group, Report
from game.language import _
from game.rules.cards import PairCard
from game.rules.setup import SIZES
from game.scenes.decks.editor import Editor
from game.scenes.decks.open_deck import OpenDeck
from game.scenes.decks.parts import build_pair, is_one_card
from game.scenes.decks.progress import ProgressPage
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.text.writing import isolated
from game.ui import choices, words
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
    LARGE,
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
    """When pairs were `added` to a deck, its editor lies behind this page."""

    def __init__(self, context: Context, deck: OpenDeck, report: Report, added: bool) -> None:
        super().__init__(context)
        self._deck, self._added = deck, added
        self._take(report)
        self.controls.focus = "end"

    def build(self, sheet: Sheet) -> None:
        report, first_row = self._report, self._deck.draft.first_row
        foot, body = self.header(sheet, report.name).bottom(BUTTON)
        self.spoken = "\n".join(report.lines()[: 1 + bool(report.failure) + len(self._groups)])
        summary, body = body.top(BIG_BUTTON if report.failure else TOUCH, TIGHT)
        outcome = report.summary if report.failure else words.pairs(report.usable)
        sheet.text(outcome, summary, HEADING, align=Align.CENTRE)
        for caution in () if report.failure else _cautions(self._deck.draft.deck):
            line, body = body.top(LINE + NEAR, 0)
            sheet.text(caution, line, SMALL, sheet.theme.accent, Align.CENTRE)
            self.spoken += f"\n{caution}"
        if first_row:
            place, body = body.bottom(BUTTON + NEAR)
            cells = " · ".join(map(isolated, first_row.cells[:2]))
            label, is_headings = _("The first row is a heading"), first_row.is_headings
            choices.switch(sheet, place.within(w=560), label, is_headings, self._read_again, cells)
        if self._groups:
            body, counts = body.split((6, 5), PAD)
            self._build_counts(sheet, counts)
        if report.failure:
            self._build_cause(sheet, body)
        else:
            self._build_cards(sheet, body.inset(GAP))
        self._build_foot(sheet, foot)

    def _build_cause(self, sheet: Sheet, box: Box) -> None:
        icon, text = box.inset(PAD).within(560, 220).top(BIG_BUTTON)
        sheet.icon("cards", icon, sheet.theme.quiet)
        sheet.text(self._report.cause, text, LARGE, align=Align.CENTRE)

    def _build_cards(self, sheet: Sheet, box: Box) -> None:
        deck, style = self._deck.draft.deck, self._deck.style
        every = list(deck.pairs)
        single = all(is_one_card(pair) for pair in deck.pairs.values())
        most = _MOST_SHOWN if single else _MOST_PAIRS_SHOWN
        count = len(every) if len(every) <= most else most - 1
        ids = every[-count:] if self._added else every[:count]
        cells = _spread(box, min(most, len(every)), deck.shape * (1 if single else 2.5))
        for pair_id, cell in zip(ids, cells, strict=False):
            if single:
                lay_card(sheet, cell, PairCard(pair_id), style)
            else:
                build_pair(sheet, cell.inset(GAP, 0), pair_id, style)
        if more := len(every) - count:
            sheet.text(f"+{more}", cells[count], HEADING, sheet.theme.quiet, Align.CENTRE)

    def _build_counts(self, sheet: Sheet, box: Box) -> None:
        groups, theme = self._groups, sheet.theme
        box = box.within(h=len(groups) * (BUTTON + NEAR))
        plain = not any(group.skipped for group in groups)
        part, cells = self.scroller.lay(sheet, box, len(groups), BUTTON, plain=plain)
        for index, cell in cells.items():
            group = groups[index]
            arrow, rest = cell.inset(PAD, TIGHT).right(LINE, TIGHT)
            count, label = rest.left(BIG_BUTTON)
            if group.skipped:
                spoken = _("{reason}: {count}").format(reason=group.label, count=group.size)
                tile(part, cell, spoken, partial(self._show_details, group), ("group", index))
                part.icon("next", arrow, theme.quiet)
            colour = theme.accent if group.is_loss else theme.quiet
            part.text(str(group.size), count, COUNT, colour, Align.CENTRE)
            part.text(group.label, label, LABEL, theme.text if group.is_loss else theme.quiet)

    def _build_foot(self, sheet: Sheet, foot: Box) -> None:
        if self._report.failure or self._added:
            button(sheet, foot.within(w=240), _("Done"), self.back, kind=Kind.MAIN, key="end")
        elif not self._deck.draft.can_save:
            button(sheet, foot.within(w=320), _("Add pairs"), self._edit, kind=Kind.MAIN, key="end")
        else:
            edit, play = foot.within(w=560).columns((2, 3))
            button(sheet, edit, _("Edit"), self._edit, icon="pencil", key="edit")
            label = _("Play with this deck")
            button(sheet, play, label, self._deck.play, kind=Kind.MAIN, icon="play", key="end")

    def back(self) -> None:
        if self._added:
            super().back()
        else:
            self._deck.leave()

    def _take(self, report: Report) -> None:
        self._report, self._groups = report, report.groups()

    def _read_again(self, has_headings: bool) -> None:
        job = self._deck.draft.use_headings(has_headings)
        self.context.go.open(ProgressPage(self.context, job, self._arrive))

    def _arrive(self, report: Report) -> None:
        self._take(report)
        self.refresh()
        self._deck.save()

    def _show_details(self, group: Group) -> None:
        self.context.go.open(SkippedPage(self.context, group))

    def _edit(self) -> None:
        super().back()
        self.context.go.open(Editor(self.context, self._deck))


def _cautions(deck: Deck) -> Iterator[str]:
    """What is allowed, but may be a slip in the list."""
    alike = sum(pair.alike for pair in deck.pairs.values())
    if 0 < 2 * alike < len(deck.pairs):
        yield _("Pairs with the same card twice: {count}").format(count=alike)
    if deck.most_pairs < min(len(deck.pairs), max(SIZES) // 2):
        text = _("Some pairs share a card, so a game has at most {count} cards.")
        yield text.format(count=2 * deck.most_pairs)


def _spread(box: Box, count: int, shape: float) -> list[Box]:
    """The grid in the middle of the box in which things of this shape are largest."""

    def width(columns: int) -> float:
        return min(box.w / columns, box.h / -(-count // columns) * shape)

    if not count:
        return []
    columns = max(range(1, count + 1), key=width)
    rows, cell = -(-count // columns), width(columns)
    return box.within(columns * cell, rows * cell / shape).cells(columns, rows)


class SkippedPage(Page):
    def __init__(self, context: Context, group: Group) -> None:
        super().__init__(context)
        self._group = group
        self.controls.focus = "list"

    def build(self, sheet: Sheet) -> None:
        body, skipped = self.header(sheet, self._group.label), self._group.skipped
        height = BIG_BUTTON if body.wide else BIG_BUTTON + LINE
        part, cells = self.scroller.lay(sheet, body, len(skipped), height, plain=True)
        for index, cell in cells.items():
            part.panel(cell)
            what, why = cell.inset(WIDE, NEAR).top(LINE + TIGHT, 0)
            part.text(skipped[index].what, what, LABEL)
            part.text(skipped[index].why, why, SMALL, sheet.theme.quiet)
        self.spoken = " ".join(each.line() for each in skipped[:10])
