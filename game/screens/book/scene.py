"""The open book, and the ways to turn its pages."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial

from game.engine.canvas import Canvas, faded
from game.engine.intents import Intent, Key, Pointer
from game.engine.tweens import SETTLE
from game.engine.view import Size
from game.language import _
from game.screens.book.binding import Binding
from game.screens.book.contents import set_contents
from game.screens.book.keys import keys
from game.screens.book.topic import Chapter, Figure, FigureHost
from game.screens.book.typesetting import Leaf, paginate, set_page
from game.screens.context import Context
from game.screens.page import Page
from game.ui.buttons import Kind, button, icon_button
from game.ui.layout import Box
from game.ui.scales import GAP, LABEL, MARGIN, PAD, TIGHT, TITLE, TOUCH
from game.ui.sheet import Sheet
from game.ui.swipe import Swipes
from game.ui.text import Align

_TURN_MS = 240
_STEPS: dict[Intent, int] = {Key.PAGE_UP: -1, Key.PAGE_DOWN: 1}


class BookPage(Page):
    """`chapters` is asked again when the screen or the language changes."""

    room = 480  # a book is for reading, so its type grows with the screen

    def __init__(
        self, context: Context, deck: str, chapters: Callable[[], Sequence[Chapter]]
    ) -> None:
        super().__init__(context)
        self._deck, self._chapters = deck, chapters
        self.leaves: list[Leaf] = []
        self._place = 0, 0  # outlasts the page numbers, which depend on the screen
        self._browsing = False  # the contents are showing
        self._figure: Figure | None = None
        self._news = ""
        self._swipes = Swipes()
        self.inked = 1.0  # a new page fades in
        self.controls.focus = "next"

    @property
    def page(self) -> int:
        return bisect_right(self.leaves, self._place, key=lambda leaf: leaf.place) - 1

    @property
    def leaf(self) -> Leaf:
        return self.leaves[self.page]

    def arrange(self, size: Size) -> None:
        self.leaves = []
        super().arrange(size)

    def build(self, sheet: Sheet) -> None:
        whole = sheet.box.inset(PAD, GAP)
        whole = whole.within(1000, 600) if whole.wide else whole.within(600, 1000)
        bar, book = whole.top(TOUCH)
        if whole.wide:
            pager, bar = bar.right(300, MARGIN)
        else:
            pager, book = book.bottom(TOUCH + 6)
        if not self.leaves:
            self._binding = Binding(sheet, book)
            self.leaves = paginate(sheet, self._binding.text, [*self._chapters(), keys()])
        binding, leaf = self._binding, self.leaf
        self._build_bar(sheet, bar)
        self._build_pager(sheet, pager)
        sheet.picture(book, binding.book)
        self._present(None if self._browsing else leaf.topic.figure)
        if self._figure:
            sheet.picture(binding.plate, binding.cloth)
            self._fixed = len(sheet.pieces)
            style = self.context.card_style(self._deck)
            set_page(sheet, binding.text, leaf, style)
            self._figure.build(sheet, binding.plate.inset(PAD), style)
            passages = (passage.spoken for passage in leaf.passages)
            self.spoken = "\n".join((leaf.topic.title, *passages))
        else:
            self._fixed = len(sheet.pieces)
            set_contents(sheet, binding, self.leaves, leaf, self._turn_to)
            self.spoken = _("Contents")

    def _build_bar(self, sheet: Sheet, box: Box) -> None:
        back, rest = box.left(TOUCH + 8, PAD)
        contents, title = rest.right(160)
        icon_button(sheet, back, "close", _("Back"), self.back, "back")
        sheet.text(_("Rules"), title, TITLE)
        kind = Kind.CHOSEN if self._browsing else Kind.PLAIN
        button(sheet, contents, _("Contents"), self._browse, kind=kind, icon="book", key="contents")

    def _build_pager(self, sheet: Sheet, box: Box) -> None:
        before, middle, after = box.columns(3, TIGHT)
        earlier = partial(self._turn_to, self.page - 1) if self.page else None
        icon_button(sheet, before, "back", _("Previous page"), earlier, "previous")
        sheet.text(f"{self.page + 1} / {len(self.leaves)}", middle, LABEL, align=Align.CENTRE)
        if self.leaf is self.leaves[-1]:
            button(sheet, after, _("Done"), super().back, kind=Kind.MAIN, key="next")
        else:
            later, spoken = partial(self._turn_to, self.page + 1), _("Next page")
            button(sheet, after, "", later, kind=Kind.MAIN, icon="next", key="next", spoken=spoken)

    def _present(self, figure: Figure | None) -> None:
        """A figure plays on while its topic runs over several pages."""
        if figure is self._figure:
            return
        if self._figure:
            self._figure.close()
        self._figure = figure
        if figure:
            calm, sound = self.context.settings.reduced_motion, self.context.audio.play
            figure.open(FigureHost(self.tweens, calm, self.refresh, self._announce, sound))

    def _turn_to(self, page: int) -> None:
        if self._browsing:
            self.controls.focus = "next"
        self._place, self._browsing = self.leaves[page].place, False
        self._reveal()

    def _browse(self) -> None:
        self._browsing = not self._browsing
        self.controls.focus = ("chapter", self.leaf.chapter.title) if self._browsing else "contents"
        self._reveal()

    def _reveal(self) -> None:
        self.tweens.stop(self)
        self.inked = 0
        self.tweens.to(self, _TURN_MS, ease=SETTLE, inked=1)
        self.scroller.rewind()
        self.refresh()
        self._announce(self.spoken)

    def _announce(self, text: str) -> None:
        self._news = text

    def back(self) -> None:
        if self._browsing:
            self._browse()
        else:
            super().back()

    def handle(self, intent: Intent) -> None:
        step = _STEPS.get(intent, 0)
        if isinstance(intent, Pointer):
            step = self._swipes.step(intent, self.sheet.unit, self.controls.steady)
        if step:
            self.controls.let_go()
        if intent is Key.HELP:
            super().back()
        elif not step:
            super().handle(intent)
        elif 0 <= (page := self.page + step) < len(self.leaves):
            self.context.audio.play("button")
            self._turn_to(page)
        # Said last, or the name of the focused control would cut it short.
        if self._news:
            self.context.voice.say(self._news, interrupt=True)
            self._news = ""

    def draw(self, canvas: Canvas) -> None:
        start = len(canvas.items) + self._fixed
        self.sheet.draw(canvas, self.controls.moods())
        if self._figure:
            self._figure.draw(canvas)
        canvas.items[start:] = faded(canvas.items[start:], self.inked)
        self.draw_focus(canvas)
