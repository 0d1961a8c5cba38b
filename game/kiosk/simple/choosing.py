"""The simple visit's pages for choosing a deck, and then easy, medium or hard."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.kiosk.simple.toolbar import toolbar
from game.language import _, pgettext
from game.players.looks import looks
from game.rules.grid import best_grid
from game.rules.setup import Level, Setup
from game.screens import brand
from game.screens.context import Context
from game.screens.page import Page
from game.ui import preview, words
from game.ui.buttons import Button, Tile
from game.ui.containers import Column, Row, Scroll, Split, Tiles
from game.ui.layout import Box
from game.ui.portraits import Portrait
from game.ui.scales import (
    BIG_BUTTON,
    BODY,
    BUTTON,
    GAP,
    HEADING,
    LARGE,
    MARGIN,
    PAD,
    TITLE,
    WIDE,
)
from game.ui.sheet import Sheet
from game.ui.widgets import ACCENT, CENTRE, QUIET, Drawing, Text, Widget

_DECK_WIDTH = 220
_PICTURE_SHARES = (0.66, 0.84, 1)  # a harder game looks larger
T = TypeVar("T")


def first_page(context: Context) -> Page:
    """Return the page that a visit starts on. With only one deck, there is none to choose."""
    only, *others = context.offer.deck_ids()
    return DeckChoice(context) if others else DifficultyChoice(context, only, first=True)


def _first_page(context: Context, question: str, choices: Widget) -> Widget:
    """Return the choices under the title and the question, and over the toolbar."""
    masthead = Drawing(brand.masthead, context.policy, False, height=BIG_BUTTON + MARGIN)
    return Column(
        None if context.screen.is_lowered else masthead,
        Text(question, HEADING, ACCENT, CENTRE),
        choices,
        toolbar(context),
    )


class DeckChoice(Page):
    """The page with a tile for each deck on offer."""

    music = "menu"
    shows_title = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.controls.focus = ("deck", context.setup.deck)

    def content(self) -> Widget:
        self.spoken, ids = _("Choose your cards"), self.context.offer.deck_ids()
        decks = Tiles(ids, self._deck, tile_width=_DECK_WIDTH, grow=1)
        return _first_page(self.context, self.spoken, Scroll(decks))

    def _deck(self, deck_id: str) -> Widget:
        context, deck = self.context, self.context.offer.deck(deck_id)
        shown = deck.samples(context.offer.playable(replace(context.setup, deck=deck_id)))
        style = context.card_style(deck_id)
        hand = Drawing(preview.samples, shown, style, height=BIG_BUTTON + WIDE, grow=1)
        face = Column(hand, Text(deck.name, TITLE, align=CENTRE, lines=1), gap=0)
        return Tile(face, deck.name, partial(self._choose, deck_id), ("deck", deck_id), pad=GAP)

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

    def content(self) -> Widget:
        games, policy = _games(self.context, self._deck_id), self.context.policy
        middle = list(games.values())[(len(games) - 1) // 2]
        tiles = [self._game(index, *game) for index, game in enumerate(games.items())]
        others = [self._mode(name, middle) for name in policy.other_modes]
        choices = Column(
            Split(*tiles) if policy.default_mode in policy.modes else None,
            Row(*others, gap=PAD, wrap=True) if others else None,
            gap=PAD,
            grow=1,
        )
        self.spoken = _("Choose your game")
        if self.shows_title:
            return _first_page(self.context, self.spoken, choices)
        return self.titled(self.spoken, choices)

    def _mode(self, name: str, setup: Setup) -> Widget:
        mode, play = self.context.modes[name], partial(self.context.go.play, setup, None, name)
        return Button(
            mode.title,
            play,
            icon=mode.icon,
            note=mode.note,
            key=name,
            style=LARGE,
            height=BIG_BUTTON,
        )

    def _game(self, index: int, name: str, setup: Setup) -> Widget:
        rivals = [look for look in looks(setup.seats) if look.character]
        note, play = words.cards(setup.cards), partial(self.context.go.play, setup)
        label = Row(
            Portrait(rivals[0], width=BUTTON) if rivals else None,
            Column(
                Text(name, TITLE, align=CENTRE), Text(note, BODY, QUIET, CENTRE), gap=0, share=0
            ),
        )
        cards = Drawing(self._draw_cards, setup, _PICTURE_SHARES[index], height=BUTTON, grow=1)
        return Tile(Column(cards, label), f"{name}. {note}", play, ("game", index), pad=PAD)

    def _draw_cards(self, sheet: Sheet, box: Box, setup: Setup, share: float) -> None:
        style = self.context.card_style(setup.deck)
        grid = best_grid(setup.cards, box.w, box.h, style.shape)
        preview.dealt(sheet, box.within(box.w * share, box.h * share), grid, style)

    def back(self) -> None:
        if not self.shows_title:
            super().back()


def _games(context: Context, deck_id: str) -> dict[str, Setup]:
    """Return the easy, medium and hard games by name. Any that would be alike are left out."""
    offer, default = context.offer, context.setup
    deck = offer.deck(deck_id)
    sizes = _first_middle_last(offer.sizes(deck))
    levels = _first_middle_last(context.policy.levels)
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
