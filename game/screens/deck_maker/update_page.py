"""The question of whether a source updates its deck, with all that an update would do."""

from functools import partial
from typing import NamedTuple

from game.decks.deck import Deck, Pair
from game.decks.importing import EarlierDeck
from game.decks.manifest import Locate
from game.decks.updating import Update
from game.language import _, in_language, pgettext
from game.rules.cards import PairCard
from game.rules.setup import PLAYING_CARDS
from game.screens.context import Context
from game.screens.deck_maker.parts import draw_pair
from game.screens.page import Page
from game.text.writing import isolated
from game.ui.buttons import Action, Button, Kind
from game.ui.containers import Column, List, Panel, Row, Split
from game.ui.scales import (
    CARD,
    LABEL,
    LINE,
    NEAR,
    NOTE,
    PAD,
    RADIUS,
    SMALL,
    TIGHT,
)
from game.ui.widgets import ACCENT, CENTRE, QUIET, Drawing, Icon, Ink, Space, Text, Widget

_PAIR_WIDTH, _PAIR_HEIGHT = 170, 72
_LONGEST_NOTE = 90  # in characters


class _Change(NamedTuple):
    """One row of the list: a pair as it is now, as it would be, or both."""

    icon: str
    label: str
    before: str | None
    after: str | None
    is_loss: bool = False


class UpdatePage(Page):
    """Lists what an update would change. It closes, and then calls `update` or `keep_both`."""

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
            *(_Change("minus", pgettext("pair", "Gone"), old, None) for old in changes.gone),
            *(
                _Change("pencil", pgettext("pair", "Changed"), old, new)
                for old, new in changes.changed
            ),
            *(_Change("plus", pgettext("pair", "Added"), None, new) for new in changes.added),
        ]
        gone = len(changes.unplaced) + len(changes.gone)
        counts = {
            pgettext("pairs", "Gone"): gone,
            pgettext("pairs", "Changed"): len(changes.changed),
            pgettext("pairs", "Added"): len(changes.added),
        }
        count = _("{reason}: {count}")
        self._counts = [count.format(reason=what, count=n) for what, n in counts.items() if n]
        self.controls.focus = "update" if self._suits_update else "both"

    def content(self) -> Widget:
        why = _("That deck came from the same place. An update would do this to it:")
        kinds = (Kind.PLAIN, Kind.MAIN) if self._suits_update else (Kind.MAIN, Kind.PLAIN)
        both, update = partial(self._answer, self._keep_both), partial(self._answer, self._update)
        page = self.titled(
            _("Update {deck}?").format(deck=isolated(self._before.name)),
            Text(why, SMALL, QUIET, CENTRE),
            Text("  ·  ".join(self._counts), LABEL, align=CENTRE),
            List(self._changes, self._change),
            Row(
                Button(_("Keep both"), both, kind=kinds[0], icon="cards", key="both"),
                Button(_("Update"), update, kind=kinds[1], icon="again", key="update"),
                max_width=CARD,
            ),
        )
        self.spoken += "\n".join(["", why, *self._counts, *map(self._said, self._changes[:10])])
        return page

    def _change(self, change: _Change) -> Widget:
        ink = ACCENT if change.is_loss else Ink.TEXT
        words = Column(Text(change.label, LABEL, ink), Text(self._note(change), NOTE, QUIET), gap=0)
        cards = Row(
            self._cards(self._before, change.before),
            Icon("next", ink=QUIET) if change.before and change.after else Space(width=LINE),
            self._cards(self._after, change.after),
            share=0,
        )
        row = Split(Row(Icon(change.icon, ink=ink), words, gap=PAD), cards, gap=TIGHT)
        edge = self.context.theme.accent if change.is_loss else None
        return Panel(row, (PAD, NEAR), edge=edge, radius=RADIUS)

    def _cards(self, deck: Deck, pair_id: str | None) -> Widget:
        if not pair_id:
            return Space(width=_PAIR_WIDTH)
        style = self.context.card_style(PLAYING_CARDS)._replace(deck=deck)
        return Drawing(draw_pair, pair_id, style, width=_PAIR_WIDTH, height=_PAIR_HEIGHT)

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
