"""Choose a deck, choose easy, medium or hard, and play."""

from dataclasses import replace
from functools import partial

from game.kiosk.simple import difficulty
from game.kiosk.simple.bar import lay_bar
from game.language import _
from game.rules.grid import best_grid
from game.rules.record import Record
from game.rules.setup import Setup
from game.scenes.shared import brand
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui import preview, words
from game.ui.buttons import button, tile
from game.ui.layout import Box
from game.ui.portraits import seat_portrait
from game.ui.scales import (
    BADGE,
    BIG_BUTTON,
    BODY,
    BUTTON,
    GAP,
    HEADING,
    LARGE,
    LINE,
    NEAR,
    PAD,
    TITLE,
    TOUCH,
)
from game.ui.sheet import Sheet
from game.ui.text import Align

_LOWEST_TILE = 150
_PICTURE_SHARES = (0.66, 0.84, 1)  # a harder game looks larger


def first_page(context: Context) -> Page:
    only, *others = context.offer.deck_ids()
    return DeckChoice(context) if others else DifficultyChoice(context, only, first=True)


def _front(sheet: Sheet, context: Context, question: str) -> Box:
    """Lay out what a visit's first page has round its choices, and return the space for them."""
    page = sheet.box.inset(PAD, PAD)
    page = page.within(940, 640) if page.wide else page.within(560, 940)
    if not context.is_lowered():
        head, page = page.top(84 if page.wide else 170, NEAR)
        brand.masthead(sheet, head, context.capabilities, every_language=False)
    asked, page = page.top(BADGE + NEAR, NEAR)
    sheet.text(question, asked, HEADING, sheet.theme.accent, Align.CENTRE)
    return lay_bar(sheet, page, context)


class DeckChoice(Page):
    music = "menu"
    shows_title = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.controls.focus = ("deck", context.setup.deck)

    def build(self, sheet: Sheet) -> None:
        context, ids = self.context, self.context.offer.deck_ids()
        self.spoken = _("Choose your cards")
        body = _front(sheet, context, self.spoken)
        if body.w > body.h * 1.2:
            columns = len(ids) if len(ids) <= 4 else min(4, -(-len(ids) // 2))
        else:
            columns = 1 if len(ids) <= 3 else 2
        rows = -(-len(ids) // columns)
        height = max(_LOWEST_TILE, min((body.h + NEAR) // rows - NEAR, body.w // columns))
        body = body.within(h=rows * (height + NEAR))
        part, cells = self.scroller.lay(sheet, body, len(ids), height, columns)
        for index, cell in cells.items():
            deck = context.offer.deck(ids[index])
            tile(part, cell, deck.name, partial(self._choose, deck.id), ("deck", deck.id))
            name, pictures = cell.inset(GAP).bottom(TOUCH, 0)
            shown = deck.samples(context.offer.playable(replace(context.setup, deck=deck.id)))
            preview.samples(part, pictures, shown, context.card_style(deck.id))
            part.text(deck.name, name, TITLE, align=Align.CENTRE)

    def _choose(self, deck_id: str) -> None:
        self.context.go.open(DifficultyChoice(self.context, deck_id))

    def back(self) -> None:
        """Nothing lies behind a visit's first page."""


class DifficultyChoice(Page):
    """It comes `first` where there is only one deck."""

    music = "menu"

    def __init__(self, context: Context, deck_id: str, first: bool = False) -> None:
        super().__init__(context)
        self._deck_id = deck_id
        self.shows_title = first
        self.controls.focus = ("game", 0)

    def build(self, sheet: Sheet) -> None:
        context = self.context
        if self.shows_title:
            self.spoken = _("Choose your game")
            body = _front(sheet, context, self.spoken)
        else:
            body = self.header(sheet, _("Choose your game"))
        games, modes = difficulty.games(context, self._deck_id), context.capabilities.modes
        others = [mode for mode in modes if mode != Record.mode]
        body = body.within(h=480) if body.wide else body
        if Record.mode not in modes:
            self._build_modes(sheet, body.within(h=_LOWEST_TILE), others, games)
            return
        if others:
            row, body = body.bottom(BIG_BUTTON, PAD)
            self._build_modes(sheet, row, others, games)
        places = body.split(len(games), PAD)
        for index, (name, setup) in enumerate(games.items()):
            self._build_game(sheet, places[index], name, setup, index)

    def _build_modes(
        self, sheet: Sheet, row: Box, names: list[str], games: dict[str, Setup]
    ) -> None:
        """Each starts at once, from the middle game."""
        setup = list(games.values())[(len(games) - 1) // 2]
        for name, box in zip(names, row.columns(len(names), PAD), strict=True):
            play = partial(self.context.go.play, setup, None, name)
            mode = self.context.modes[name]
            button(
                sheet, box, mode.title, play, icon=mode.icon, note=mode.note, key=name, style=LARGE
            )

    def _build_game(self, sheet: Sheet, box: Box, name: str, setup: Setup, index: int) -> None:
        rival = next((n for n, seat in enumerate(setup.seats) if seat.level), None)
        note = words.cards(setup.cards)
        tile(sheet, box, f"{name}. {note}", partial(self.context.go.play, setup), ("game", index))
        inside = box.inset(PAD)
        if box.w > 1.6 * box.h:
            picture, label = inside.columns(2, PAD)
        else:
            label, picture = inside.bottom(TOUCH + LINE, PAD)
        style = self.context.card_style(setup.deck)
        grid = best_grid(setup.cards, picture.w, picture.h, style.shape)
        share = _PICTURE_SHARES[index]
        picture = picture.within(picture.w * share, picture.h * share)
        sheet.picture(picture, partial(preview.layout, grid, sheet.size(picture), style))
        label = label.within(240, TOUCH + LINE)
        if rival is not None:
            face, label = label.left(BUTTON, NEAR)
            seat_portrait(sheet, face, setup, rival)
        title, below = label.top(TOUCH, 0)
        sheet.text(name, title, TITLE, align=Align.CENTRE)
        sheet.text(note, below, BODY, sheet.theme.quiet, Align.CENTRE)

    def back(self) -> None:
        if not self.shows_title:
            super().back()
