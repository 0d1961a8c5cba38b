"""A finished game's pairs, to look through one at a time. Those missed most come first."""

from collections.abc import Iterable, Mapping
from functools import partial

from game.decks.deck import Pair
from game.engine.intents import Arrow, Intent, Key, Pointer
from game.language import _, in_language, ngettext
from game.rules.cards import PairCard
from game.screens.context import Context
from game.screens.page import Page
from game.themes import INK, PAPER
from game.ui import cards, words
from game.ui.buttons import IconButton, Kind, Tile
from game.ui.cards import CardStyle
from game.ui.containers import Aligned, Column, Container, Padded, Panel, Row, Split
from game.ui.controls import BACKGROUND, Control
from game.ui.layout import Box
from game.ui.preview import lay_card
from game.ui.scales import (
    BADGE,
    BIG_BUTTON,
    GAP,
    HEADLINE,
    LABEL,
    LARGE,
    LINE,
    NEAR,
    NUMERAL,
    PAD,
    TIGHT,
    TOUCH,
    WIDE,
)
from game.ui.sheet import Sheet
from game.ui.swipe import Swipes
from game.ui.widgets import CENTRE, END, START, Drawing, Space, Text, Widget

_STEPS: dict[Intent, int] = {Key.PAGE_UP: -1, Key.PAGE_DOWN: 1, Arrow(-1, 0): -1, Arrow(1, 0): 1}
_TILT = 3


class PairsPage(Page):
    """Shows one pair at a time, over a strip of them all.

    `pairs` are ids in the deck, in any order. `missed` counts the misses of each.
    """

    def __init__(
        self, context: Context, deck_id: str, pairs: Iterable[str], missed: Mapping[str, int]
    ) -> None:
        super().__init__(context)
        self._deck_id, self._missed = deck_id, missed
        self.pairs = sorted(set(pairs), key=lambda pair: (-missed.get(pair, 0), pair))
        self.index = 0
        self._swipes = Swipes()
        self.controls.focus = ("pair", 0)

    def content(self) -> Widget:
        style, fact = self.context.card_style(self._deck_id), self._fact
        cards = Drawing(self._draw_cards, style, height=2 * BIG_BUTTON, grow=1, share=4)
        name = Text(self._name(self.index), HEADLINE, align=CENTRE, lines=2)
        if fact:
            words = Column(name, Text(fact, LARGE, align=CENTRE), self._misses_tag(), gap=PAD)
            stage: Widget = Split(cards, Panel(words, (WIDE, PAD), share=3))
        else:
            stage = Column(cards, name if self._title(self.index) else None, self._misses_tag())
        earlier = partial(self._turn_to, self.index - 1) if self.index else None
        later = partial(self._turn_to, self.index + 1) if self.pairs[self.index + 1 :] else None
        strip = Row(
            IconButton("back", _("Previous pair"), earlier, "previous"),
            Drawing(self._draw_strip, style, height=BIG_BUTTON + GAP),
            IconButton("next", _("Next pair"), later, "next"),
        )
        page = self.titled(_("The pairs"), stage, Space(), strip)
        self.spoken = "\n".join(filter(None, (self._name(self.index), fact, self._misses)))
        return page

    def _misses_tag(self) -> Widget:
        if not self._misses:
            return Space(height=BADGE)
        theme = self.context.theme
        text = Text(self._misses, LABEL, theme.on_chosen)
        return Aligned(Panel(text, (WIDE, TIGHT), theme.chosen, theme.chosen))

    def _draw_cards(self, sheet: Sheet, box: Box, style: CardStyle) -> None:
        pair_id = self.pairs[self.index]
        pair = self._pair(self.index)
        if not pair or pair.alike:
            size = style.size(*sheet.size(box.inset(NEAR)))
            sheet.picture(box, partial(cards.laid, PairCard(pair_id), size, style))
            return
        ways = (box.columns(2, 0), box.rows(2, 0))
        places = max(ways, key=lambda places: style.size(*sheet.size(places[0])))
        size = style.size(*sheet.size(places[0].inset(PAD)))
        if places is ways[0]:
            places = box.within(w=2 * (size[0] / sheet.unit + WIDE)).columns(2, 0)
        for is_partner, place in zip((False, True), places, strict=True):
            face, tilt = PairCard(pair_id, is_partner), -_TILT if is_partner else _TILT
            sheet.picture(place, partial(cards.laid, face, size, style, tilt))

    def _draw_strip(self, sheet: Sheet, box: Box, style: CardStyle) -> None:
        """Draw as many pairs as fit, with the one on show among them."""
        width = max(TOUCH, (box.h - PAD) * style.shape + PAD)
        count = min(len(self.pairs), int((box.w + TIGHT) / (width + TIGHT)))
        first = min(self.index // count * count, len(self.pairs) - count)
        tiles = [self._thumbnail(index, style, width) for index in range(first, first + count)]
        Row(*tiles, gap=TIGHT).place(sheet, box)

    def _thumbnail(self, index: int, style: CardStyle, width: float) -> Widget:
        card = Padded(Drawing(lay_card, PairCard(self.pairs[index]), style), NEAR)
        seal = None
        if misses := self._missed.get(self.pairs[index]):
            count = Text(str(misses), NUMERAL, INK, CENTRE, width=LINE, height=LINE)
            seal = Aligned(Panel(count, 0, PAPER, INK, LINE / 2), END, START)
        kind, turn = Kind.MAIN if index == self.index else Kind.PLAIN, partial(self._turn_to, index)
        face = Container(card, seal)
        return Tile(face, self._name(index), turn, ("pair", index), kind, pad=0, width=width)

    def _pair(self, index: int) -> Pair | None:
        deck = self.context.decks.find(self._deck_id)
        return deck.pairs.get(self.pairs[index]) if deck else None

    def _title(self, index: int) -> str:
        """The pair's title, or nothing if it would only repeat a card."""
        if not (pair := self._pair(index)):
            return ""
        title = in_language(pair.title)
        return "" if title in _texts(pair) and not pair.fact else title

    def _name(self, index: int) -> str:
        pair = self._pair(index)
        name = pair and (self._title(index) or ", ".join(_texts(pair)))
        return name or _("Pair {number}").format(number=index + 1)

    @property
    def _fact(self) -> str:
        pair = self._pair(self.index)
        return in_language(pair.fact) if pair else ""

    @property
    def _misses(self) -> str:
        count = self._missed.get(self.pairs[self.index], 0)
        text = ngettext("Missed {count} time", "Missed {count} times", count)
        return text.format(count=count) if count else ""

    def show(self) -> None:
        self.controls.let_go()
        self._present()

    def hide(self) -> None:
        super().hide()
        self.context.audio.stop_file()

    def activate(self, control: Control) -> None:
        super().activate(control)
        if control is not BACKGROUND and self.context.screen.is_top(self):
            self._present()

    def _present(self) -> None:
        """Speak the pair that is showing, and play its sound."""
        pair, say = self._pair(self.index), self.context.voice.say
        deck = self.context.decks.find(self._deck_id)
        faces = (PairCard(self.pairs[self.index], is_partner) for is_partner in (False, True))
        languages = [words.card_language(face, deck) for face in faces]
        if pair and any(languages):
            texts = (in_language(side.text) for side in (pair.card, pair.partner))
            sides = {text: code for text, code in zip(texts, languages, strict=True) if text}
            for index, (text, language) in enumerate(sides.items()):
                say(text, interrupt=not index, language=language)
            title = self._title(self.index)
            unsaid = "" if title in sides else title
            say("\n".join(filter(None, (unsaid, self._fact, self._misses))))
        else:
            say(self.spoken, interrupt=True)
        if pair and (sound := pair.card.sound or pair.partner.sound):
            self.context.audio.play_file(sound)
        else:
            self.context.audio.stop_file()

    def _turn_to(self, index: int) -> None:
        self.index = index

    def handle(self, intent: Intent) -> None:
        step = _STEPS.get(intent, 0)
        if isinstance(intent, Pointer):
            step = self._swipes.step(intent, self.sheet.unit, self.controls.steady)
        if not step:
            super().handle(intent)
            return
        self.controls.let_go()
        if 0 <= self.index + step < len(self.pairs):
            self.index += step
            self.controls.focus = ("pair", self.index)
            self.refresh()
            self._present()


def _texts(pair: Pair) -> list[str]:
    texts = (in_language(side.text) for side in (pair.card, pair.partner))
    return list(dict.fromkeys(filter(None, texts)))
