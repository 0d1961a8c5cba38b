"""The simple visit's pages for choosing a deck, and then easy, medium or hard."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.kiosk.simple.toolbar import build_toolbar
from game.language import _, pgettext
from game.rules.grid import best_grid
from game.rules.setup import Level, Setup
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
T = TypeVar("T")


def first_page(context: Context) -> Page:
    """Return the page that a visit starts on. With only one deck, there is none to choose."""
    only, *others = context.offer.deck_ids()
    return DeckChoice(context) if others else DifficultyChoice(context, only, first=True)


def _build_first_page_frame(sheet: Sheet, context: Context, question: str) -> Box:
    """Lay out the title, the question and the toolbar, and return the space for the choices."""
    page = sheet.box.inset(PAD, PAD)
    page = page.within(940, 640) if page.wide else page.within(560, 940)
    if not context.is_lowered():
        head, page = page.top(84 if page.wide else 170, NEAR)
        brand.masthead(sheet, head, context.capabilities, every_language=False)
    asked, page = page.top(BADGE + NEAR, NEAR)
    sheet.text(question, asked, HEADING, sheet.theme.accent, Align.CENTRE)
    return build_toolbar(sheet, page, context)


class DeckChoice(Page):
    """The page with a tile for each deck on offer."""

    music = "menu"
    shows_title = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.controls.focus = ("deck", context.setup.deck)

    def build(self, sheet: Sheet) -> None:
        context, ids = self.context, self.context.offer.deck_ids()
        self.spoken = _("Choose your cards")
        body = _build_first_page_frame(sheet, context, self.spoken)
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
        """Do nothing, since this is a visit's first page."""


class DifficultyChoice(Page):
    """The page of easy, medium and hard games. It is the `first` if there is only one deck."""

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
            body = _build_first_page_frame(sheet, context, self.spoken)
        else:
            body = self.header(sheet, _("Choose your game"))
        games, modes = _games(context, self._deck_id), context.capabilities.modes
        others = context.capabilities.other_modes
        body = body.within(h=480) if body.wide else body
        if context.capabilities.default_mode not in modes:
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
        """Lay out a button for each of these modes, which starts it from the middle game."""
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


def _games(context: Context, deck_id: str) -> dict[str, Setup]:
    """Return the easy, medium and hard games by name. Any that would be alike are left out."""
    offer, default = context.offer, context.setup
    deck = offer.deck(deck_id)
    sizes, levels = (
        _first_middle_last(offer.sizes(deck)),
        _first_middle_last(context.capabilities.levels),
    )
    easy, medium, hard = (
        replace(_against(default, level), deck=deck.id, cards=cards)
        for cards, level in zip(sizes, levels, strict=True)
    )
    named = {pgettext("difficulty", "Easy"): easy}
    if medium not in (easy, hard):
        named[pgettext("difficulty", "Medium")] = medium
    if hard == easy:
        return {pgettext("difficulty", "Play"): easy}
    return named | {pgettext("difficulty", "Hard"): hard}


def _first_middle_last(offered: Sequence[T]) -> tuple[T, T, T]:
    return offered[0], offered[(len(offered) - 1) // 2], offered[-1]


def _against(setup: Setup, level: Level) -> Setup:
    """Return the game with its CPUs at this level, and a person to go first."""
    seats = tuple(seat.at_level(level) if seat.level else seat for seat in setup.seats)
    return replace(setup, seats=seats, first=setup.people[0] if setup.people else None)
