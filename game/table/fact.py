"""A pair that has just been found, shown large with its title and its fact."""

from collections.abc import Sequence
from functools import partial

from game.engine.canvas import Canvas, faded
from game.engine.tweens import LINEAR, SETTLE, Tweens
from game.engine.view import Facing
from game.language import _, in_language
from game.rules.cards import Face, PairCard
from game.themes import INK, PAPER
from game.ui import cards, shapes
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import FACT, HEADLINE, LABEL, LINE, PAD, TIGHT, WIDE
from game.ui.sheet import Sheet
from game.ui.text import Align

_STEPS = 60  # of the line that runs out, so that most frames have nothing to repaint


class Fact:
    """The panel that shows a found pair large, with its title and its fact."""

    def __init__(self, tweens: Tweens) -> None:
        self._tweens = tweens
        self._faces: Sequence[Face] = ()
        self.sheets: list[Sheet] = []
        self.asks_for_tap = True
        self.shown = self.read = 0.0

    def arrange(self, sheet: Sheet, area: Box, style: CardStyle) -> None:
        self._parent, self._area, self._style = sheet, area, style
        self._build()

    def show(self, faces: Sequence[Face], ms: int | None) -> None:
        self._faces, self.read = sorted(faces), 0
        self._build()
        self._tweens.to(self, 200, ease=SETTLE, shown=1)
        if ms:
            self._tweens.to(self, ms, ease=LINEAR, read=1)

    def hide(self) -> None:
        self._tweens.stop(self)
        self._faces, self.sheets, self.shown = (), [], 0

    def _build(self) -> None:
        self.sheets, deck, first = [], self._style.deck, next(iter(self._faces), None)
        if not (deck and isinstance(first, PairCard) and deck.side(first)):
            return
        pair, area = deck.pair_of(first), self._area
        halves = zip(area.rows(2), (Facing.TOP, Facing.BOTTOM), strict=True)
        for box, facing in halves if self._style.two_way else [(area, Facing.BOTTOM)]:
            sheet = self._parent.blank(
                box.within(*((820, 430) if area.wide else (560, 760))), facing
            )
            faces = self._faces if pair.card != pair.partner else self._faces[:1]
            self._build_side(sheet, faces, in_language(pair.title), in_language(pair.fact))
            self.sheets.append(sheet)

    def _build_side(self, sheet: Sheet, faces: Sequence[Face], title: str, fact: str) -> None:
        style = self._style._replace(two_way=False)
        sheet.panel(sheet.box, PAPER, sheet.theme.accent, line=3)
        body = sheet.box.inset(WIDE, PAD)
        if body.wide:
            picture, words = body.left(min(body.w / 2, len(faces) * body.h * style.shape), WIDE)
        else:
            picture, words = body.rows(2, WIDE)
        foot, words = words.bottom(LINE, 0)
        # Two wide cards are larger one above the other.
        layouts = picture.columns(len(faces)), picture.rows(len(faces))
        places = max(layouts, key=lambda places: style.size(places[0].w, places[0].h))
        for face, place in zip(faces, places, strict=True):
            sheet.picture(place, partial(cards.laid, face, style.size(*sheet.size(place)), style))
        if title:
            heading, words = words.within(h=260).rows((1, 2.2), 0) if fact else (words, words)
            sheet.text(title, heading, HEADLINE, sheet.theme.book.rubric, Align.CENTRE)
        sheet.text(fact, words, FACT, INK, Align.CENTRE)
        if self.asks_for_tap:
            sheet.text(_("Tap to go on") + " ›", foot, LABEL, INK, Align.CENTRE)

    def draw(self, canvas: Canvas) -> None:
        for sheet in self.sheets:
            start = len(canvas.items)
            sheet.draw(canvas, {})
            if step := round(self.read * _STEPS):
                line = sheet.box.inset(WIDE, TIGHT).bottom(TIGHT)[0]
                rect = sheet.rect(line._replace(w=line.w * step / _STEPS))
                canvas.draw(shapes.panel(rect.size, 0, sheet.theme.accent), rect.topleft)
            canvas.items[start:] = faded(canvas.items[start:], self.shown)
