"""The open book, and the ways to turn its pages."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial

from game.engine.canvas import Canvas, Item, faded
from game.engine.intents import Arrow, Intent, Key, Pointer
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
from game.ui.buttons import Button, IconButton, Kind, chosen_if
from game.ui.containers import Adaptive, Column, Container, Row
from game.ui.layout import Box
from game.ui.scales import LABEL, MARGIN, PAD, TIGHT, TITLE, TOUCH
from game.ui.sheet import Sheet
from game.ui.swipe import Swipes
from game.ui.widgets import CENTRE, Drawing, Space, Text, Widget

_BLANK_MS, _TURN_MS = 60, 200  # a new page is painted while it is blank, and then fades in
_STEPS: dict[Intent, int] = {Key.PAGE_UP: -1, Key.PAGE_DOWN: 1}
_BUTTONS = ("back", "contents", "previous", "next")
_LEAST_UPRIGHT = 600  # the height of a single page: a figure over its text
_PAGER_WIDTH = 300


class BookPage(Page):
    """The open book. `chapters` is asked again when the screen or the language changes."""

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
        self.inked = 1.0
        self._ink = slice(0, 0)  # where in the canvas the pages' text and figure lie
        self._blank: list[Item] = []  # the last frame, without them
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

    def release(self) -> None:
        super().release()
        self._present(None)
        self.leaves, self._blank = [], []

    def build(self, sheet: Sheet) -> None:
        if not self.leaves:
            super().build(sheet.empty())  # a trial, which finds how much a page holds
        super().build(sheet)

    def content(self) -> Widget:
        kind = chosen_if(self._browsing)
        bar = Row(
            IconButton("close", _("Back"), self.back, "back"),
            Text(_("Rules"), TITLE),
            Button(
                _("Contents"),
                self._browse,
                kind=kind,
                icon="book",
                key="contents",
                height=TOUCH,
                share=0,
            ),
            gap=PAD,
        )
        pager = self._pager() if self.leaves else Space(height=TOUCH)
        wide = Column(
            Row(bar, Container(pager, width=_PAGER_WIDTH), gap=MARGIN),
            Drawing(self._draw_book, grow=1),
        )
        narrow = Column(bar, Drawing(self._draw_book, height=_LEAST_UPRIGHT, grow=1), pager)
        return Adaptive(wide, narrow)

    def _pager(self) -> Widget:
        earlier = partial(self._turn_to, self.page - 1) if self.page else None
        button = partial(Button, height=TOUCH)
        if self.leaf is self.leaves[-1]:
            onward = button(_("Done"), super().back, kind=Kind.MAIN, key="next")
        else:
            later, spoken = partial(self._turn_to, self.page + 1), _("Next page")
            onward = button("", later, kind=Kind.MAIN, icon="next", key="next", spoken=spoken)
        return Row(
            button("", earlier, icon="back", key="previous", spoken=_("Previous page")),
            Text(f"{self.page + 1} / {len(self.leaves)}", LABEL, align=CENTRE, lines=1),
            onward,
            gap=TIGHT,
        )

    def _draw_book(self, sheet: Sheet, box: Box) -> None:
        if not self.leaves:
            self._binding = Binding(sheet, box)
            self.leaves = paginate(sheet, self._binding.text, [*self._chapters(), keys()])
            return
        binding, leaf = self._binding, self.leaf
        sheet.animation(binding.draw)
        self._present(None if self._browsing else leaf.topic.figure)
        if self._figure:
            sheet.picture(binding.plate, binding.cloth)
        sheet.animation(self._begin_fade)
        if self._figure:
            style = self.context.card_style(self._deck)
            set_page(sheet, binding.text, leaf, style)
            self._figure.build(sheet, binding.plate.inset(PAD), style)
            sheet.animation(self._figure.draw)
            passages = (passage.spoken for passage in leaf.passages)
            self.spoken = "\n".join((leaf.topic.title, *passages))
        else:
            set_contents(sheet, binding, self.leaves, leaf, self._turn_to)
            self.spoken = _("Contents")
        sheet.animation(self._end_fade)

    def _begin_fade(self, canvas: Canvas) -> None:
        self._ink = slice(len(canvas.items), None)

    def _end_fade(self, canvas: Canvas) -> None:
        """Fade in all that has been drawn since `_begin_fade`."""
        self._ink = slice(self._ink.start, len(canvas.items))
        canvas.items[self._ink] = faded(canvas.items[self._ink], self.inked)

    def draw(self, canvas: Canvas) -> None:
        if self._blank and not self.inked:
            canvas.items += self._blank
            return
        super().draw(canvas)
        self._blank = canvas.items.copy()
        del self._blank[self._ink]

    def _present(self, figure: Figure | None) -> None:
        """Open this figure and close the last. One that spans several pages plays on."""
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
        self.tweens.to(self, _TURN_MS, ease=SETTLE, delay=_BLANK_MS, inked=1)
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
        elif isinstance(intent, Arrow) and self.controls.focus in _BUTTONS and not self._browsing:
            # Left and Right turn the page. Up and Down read on, and then go round the buttons.
            if intent.dy and self.scroll(intent.dy):
                return
            step, intent = intent.dx, Key.NEXT if intent.dy > 0 else Key.PREVIOUS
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
