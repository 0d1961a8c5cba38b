"""The editor: every pair of a deck, and what can be done with the deck as a whole."""

from functools import partial

from game.decks.failures import Failure
from game.decks.limits import LONGEST_NAME
from game.language import _, in_language
from game.screens.context import Context
from game.screens.deck_maker.open_deck import EditingPage, OpenDeck
from game.screens.deck_maker.opening import make_deck
from game.screens.deck_maker.pair import PairPage
from game.screens.deck_maker.parts import draw_pair
from game.screens.deck_maker.saving import print_deck, share
from game.screens.deck_maker.typing_pairs import TextKeyboard
from game.ui import words
from game.ui.buttons import Button, Kind, Tile
from game.ui.containers import Adaptive, Aligned, Column, Container, Panel, Row, Scroll, Tiles
from game.ui.scales import (
    GAP,
    HEADING,
    MARGIN,
    NEAR,
    NOTE,
    RADIUS,
    SMALL,
    TAG,
    TIGHT,
    WIDE,
)
from game.ui.widgets import ACCENT, CENTRE, QUIET, START, Drawing, Icon, Text, Widget

_CARD_HEIGHT, _TOOLS_WIDTH = 110, 220


class Editor(EditingPage):
    beside_list = "end"

    def __init__(self, context: Context, deck: OpenDeck) -> None:
        super().__init__(context, deck)
        self.controls.focus = "pair", next(iter(self.draft.keys), None)

    def content(self) -> Widget:
        draft, playable = self.draft, self.draft.deck.makes_any_game
        width = 2 * (_CARD_HEIGHT * draft.deck.shape + GAP)
        pairs = Scroll(Tiles(range(len(draft.keys)), self._pair, tile_width=width, align=START))
        size = words.pairs(draft.size)
        hint = _("Changes are saved as you go.") if playable else Failure.TOO_FEW.sentence()
        about = Column(Text(size, HEADING, align=CENTRE), Text(hint, SMALL, QUIET, CENTRE), gap=0)
        export = partial(share, self.context, draft) if draft.size else None
        printing = partial(print_deck, self.context, self.deck.style) if draft.size else None
        use = self.deck.play if playable else None
        tools = (
            Button(_("Rename"), self._rename, icon="pencil", key="rename"),
            Button(_("Add pairs"), partial(make_deck, self.context), icon="plus", key="add"),
            Button(_("Share"), export, icon="share", key="export"),
            Button(_("Print"), printing, icon="printer", key="print"),
        )
        play = Button(_("Play with this deck"), use, kind=Kind.MAIN, icon="play", key="end")
        side = Column(Container(about, grow=1), *tools, play, width=_TOOLS_WIDTH)
        below = Tiles(tools, lambda tool: tool, columns=2)
        body = Adaptive(Row(pairs, side), Column(pairs, about, below, play))
        page = self.titled(draft.deck.name, body, corner=self.undo_and_redo())
        self.spoken += f". {size}. {hint}"
        return page

    def _pair(self, index: int) -> Widget:
        pair_id = self.draft.keys[index]
        pair, left_out = self.draft.pair(pair_id), self.draft.is_left_out(pair_id)
        title = in_language(pair.title) or _("Pair {number}").format(number=index + 1)
        spoken = f"{title}. {_('Left out')}" if left_out else title
        cards = Drawing(draw_pair, pair_id, self.deck.style, height=_CARD_HEIGHT)
        fact = Icon("book", MARGIN, ACCENT) if pair.fact else None
        signs = [
            Icon("sound", MARGIN, ACCENT) if s.sound else None for s in (pair.card, pair.partner)
        ]
        caption = Row(signs[0], Text(title, NOTE, align=CENTRE, lines=1), fact, signs[1], gap=TIGHT)
        face = Column(cards, caption, gap=TIGHT)
        tile = Tile(face, spoken, partial(self._open, pair_id), ("pair", pair_id))
        if not left_out:
            return tile
        theme = self.context.theme
        label = Panel(Text(_("Left out"), TAG), (WIDE, NEAR), theme.panel, theme.quiet)
        return Container(tile, Panel(Aligned(label), 0, theme.panel + "c0", radius=RADIUS))

    def back(self) -> None:
        self.deck.leave()

    def _open(self, pair_id: str) -> None:
        self.context.go.open(PairPage(self.context, self.deck, pair_id, self.go_to))

    def go_to(self, key: str | None) -> None:
        if key:
            self.scroller.start_at(self.draft.keys.index(key))
            if not self.context.screen.is_top(self):
                self.controls.focus = "pair", key

    def _rename(self) -> None:
        draft = self.draft
        self.context.go.open(
            TextKeyboard(self.context, _("Name"), LONGEST_NAME, draft.deck.name, self._change_name)
        )

    def _change_name(self, name: str) -> None:
        self.deck.change(self.draft.rename, name)
        self.refresh()
