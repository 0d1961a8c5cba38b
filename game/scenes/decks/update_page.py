"""The question of whether a source updates its deck, with all that an update would do."""

from functools import partial
from typing import NamedTuple

from game.decks.deck import Deck, Pair
from game.decks.importing import EarlierDeck
from game.decks.manifest import Locate
from game.decks.updating import Update
from game.language import _, in_language
from game.rules.cards import PairCard
from game.rules.setup import PLAYING_CARDS
from game.scenes.decks.parts import build_pair, in_sight
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.text.writing import isolated
from game.ui.buttons import Action, Kind, button
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP, LABEL, LINE, NEAR, NOTE, PAD, RADIUS, SMALL, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align

_ROW_HEIGHT, _PAIR_WIDTH = 84, 170
_LONGEST_NOTE = 90  # in characters


class _Change(NamedTuple):
    """One row of the list: a pair as it is now, as it would be, or both."""

    icon: str
    label: str
    before: str | None
    after: str | None
    is_loss: bool = False


class UpdatePage(Page):
    """Either answer is called once this page has closed. Back changes nothing."""

    beside_list = "both"

    def __init__(
        self,
        context: Context,
        stored: EarlierDeck,
        changes: Update,
        locate: Locate,
        update: Action,
        keep_both: Action,
    ) -> None:
        super().__init__(context)
        self._update, self._keep_both = update, keep_both
        self._before = stored.manifest.deck("", locate)
        self._after = changes.manifest.deck("", locate)
        self._suits_update = stored.is_mostly_the_same and not changes.unplaced
        lost = _("Gone, and your changes to it too")
        self._changes = [
            *(_Change("warning", lost, old, None, is_loss=True) for old in changes.unplaced),
            *(_Change("minus", _("Gone"), old, None) for old in changes.gone),
            *(_Change("pencil", _("Changed"), old, new) for old, new in changes.changed),
            *(_Change("plus", _("Added"), None, new) for new in changes.added),
        ]
        gone = len(changes.unplaced) + len(changes.gone)
        counts = {
            _("Gone"): gone,
            _("Changed"): len(changes.changed),
            _("Added"): len(changes.added),
        }
        count = _("{reason}: {count}")
        self._counts = [count.format(reason=what, count=n) for what, n in counts.items() if n]
        self.controls.focus = "update" if self._suits_update else "both"

    def build(self, sheet: Sheet) -> None:
        title = _("Update {deck}?").format(deck=isolated(self._before.name))
        foot, body = self.header(sheet, title).bottom(BUTTON)
        why = _("That deck came from the same place. An update would do this to it:")
        note, body = body.top(LINE if body.wide else TOUCH, 0)
        counts, body = body.top(LINE + GAP, NEAR)
        sheet.text(why, note, SMALL, sheet.theme.quiet, Align.CENTRE)
        sheet.text("  ·  ".join(self._counts), counts, LABEL, align=Align.CENTRE)
        self.spoken += "\n".join(["", why, *self._counts, *map(self._said, self._changes[:10])])
        height = _ROW_HEIGHT if sheet.box.wide else _ROW_HEIGHT + TOUCH + GAP
        part, cells = self.scroller.lay(sheet, body, len(self._changes), height, plain=True)
        for index, cell in cells.items():
            if in_sight(cell, body):
                self._build_change(part, cell, self._changes[index])
        both, update = foot.within(w=560).columns(2)
        kinds = (Kind.PLAIN, Kind.MAIN) if self._suits_update else (Kind.MAIN, Kind.PLAIN)
        answer = partial(self._answer, self._keep_both)
        button(sheet, both, _("Keep both"), answer, kind=kinds[0], icon="cards", key="both")
        answer = partial(self._answer, self._update)
        button(sheet, update, _("Update"), answer, kind=kinds[1], icon="again", key="update")

    def _build_change(self, sheet: Sheet, box: Box, change: _Change) -> None:
        theme = sheet.theme
        colour = theme.accent if change.is_loss else theme.text
        sheet.panel(box, edge=theme.accent if change.is_loss else None, radius=RADIUS)
        inside = box.inset(PAD, NEAR)
        if sheet.box.wide:
            cards, text = inside.right(2 * _PAIR_WIDTH + TOUCH)
        else:
            text, cards = inside.top(TOUCH + NEAR, 0)
        icon, text = text.left(LINE, PAD)
        sheet.icon(change.icon, icon, colour)
        if note := self._note(change):
            text, below = text.rows((4, 5), 0)
            sheet.text(note, below, NOTE, theme.quiet)
        sheet.text(change.label, text, LABEL, colour)
        old, arrow, new = cards.columns((_PAIR_WIDTH, TOUCH, _PAIR_WIDTH), 0)
        style = self.context.card_style(PLAYING_CARDS)
        if change.before:
            build_pair(sheet, old, change.before, style._replace(deck=self._before))
        if change.before and change.after:
            sheet.icon("next", arrow.within(LINE, LINE), theme.quiet)
        if change.after:
            build_pair(sheet, new, change.after, style._replace(deck=self._after))

    def _pair(self, change: _Change) -> Pair:
        deck: Deck = self._after if change.after else self._before
        return deck.pair_of(PairCard(change.after or change.before or ""))

    def _note(self, change: _Change) -> str:
        """Return the pair's name and fact, which its cards do not show."""
        pair = self._pair(change)
        text = ": ".join(isolated(in_language(w)) for w in (pair.title, pair.fact) if w)
        return text if len(text) <= _LONGEST_NOTE else text[:_LONGEST_NOTE] + "…"

    def _said(self, change: _Change) -> str:
        return f"{change.label}. {self._note(change)}"

    def _answer(self, action: Action) -> None:
        self.back()
        action()
