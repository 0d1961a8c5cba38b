"""The main page of set-up."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from game.language import _
from game.modes.classic.play.presets import Preset, with_own_help
from game.modes.classic.screens.house_rules import HousePage
from game.players.looks import looks
from game.players.seating import with_seat
from game.rules.grid import best_grid
from game.rules.setup import Setup
from game.scenes.decks.chooser import DeckPage
from game.scenes.setup.cards import card_choice
from game.scenes.setup.child import ChildPage
from game.scenes.setup.draft import DraftPage
from game.scenes.setup.gathering import gathering
from game.scenes.setup.tabletop import SeatingPage
from game.scenes.shared.capabilities import Part
from game.scenes.shared.context import Context
from game.ui import preview, words
from game.ui.buttons import Kind, button, ink, tile
from game.ui.layout import Box
from game.ui.portraits import portrait
from game.ui.scales import (
    BUTTON,
    GAP,
    HAIR,
    LABEL,
    NEAR,
    TIGHT,
)
from game.ui.sheet import Sheet
from game.ui.text import Align


def set_up(context: Context) -> DraftPage:
    if context.settings.tabletop:
        return SeatingPage(context, partial(SetupPage, context))
    return SetupPage(context)


class SetupPage(DraftPage):
    def __init__(self, context: Context, seating: DraftPage | None = None) -> None:
        super().__init__(context, seating)
        self.controls.focus = "start"

    def build(self, sheet: Sheet) -> None:
        setup = self.setup
        body = self.header(sheet, _("New game"))
        self.spoken += f". {words.game_summary(setup)}"
        wide = body.wide
        presets, body = body.top(BUTTON if wide else 2 * BUTTON + NEAR, GAP)
        foot, body = body.bottom(BUTTON, GAP)
        shares = (5, 6.5)
        cards, seats = body.columns(shares) if wide else body.rows((1, 1.3))
        cells = presets.cells(4, 1) if wide else presets.cells(2, 2, NEAR)
        for preset, cell in zip(Preset, cells, strict=True):
            self._build_preset(sheet, cell, preset)
        deck, sizes = self.context.offer.deck(setup.deck), self.context.capabilities.sizes
        width, height = self.context.go.table_space(setup)
        grid_of = partial(best_grid, width=width, height=height, shape=deck.shape)
        card_choice(
            self, sheet, cards, sizes, self.context.offer.sizes(deck), grid_of, self._open_decks
        )
        middle = gathering(self, sheet, seats, setup)
        grid, style = grid_of(setup.cards), self.context.card_style(deck.id)
        sheet.picture(middle, partial(preview.layout, grid, sheet.size(middle), style))

        house, start = foot.columns(shares)
        note = _rules_note(setup)
        if self.draft.number is not None:
            note += " · " + _("Deal {number}").format(number=self.draft.number)
        if self.context.capabilities.shows(Part.HOUSE_RULES):
            button(sheet, house, _("House rules"), self._open_house, note=note)
        else:
            start = foot
        self.build_start(sheet, start)

    def _build_preset(self, sheet: Sheet, box: Box, preset: Preset) -> None:
        name = {
            Preset.CLASSIC: _("Classic"),
            Preset.CHILDREN: _("Young children"),
            Preset.RELAXED: _("Relaxed"),
            Preset.SOLO: _("Solo"),
        }[preset]
        context, setup = self.context, self.setup
        helped = [index for index in setup.people if setup.seats[index].head_start]
        made = context.offer.playable(self._made(preset, setup, helped))
        kind = Kind.CHOSEN if _unplaced(made) == _unplaced(setup) else Kind.PLAIN
        tile(sheet, box, name, partial(self._choose_preset, preset), ("preset", preset), kind)
        picture, label = box.inset(NEAR, TIGHT).left(BUTTON + NEAR, HAIR)
        if preset is Preset.SOLO:
            portrait(sheet, picture, looks(made.seats)[0])
        elif preset is Preset.RELAXED:
            sheet.icon("cup", picture.inset(TIGHT), ink(sheet.theme, kind))
        else:
            deck = context.offer.deck(made.deck)
            preview.samples(sheet, picture, deck.samples(made), context.card_style(deck.id))
        sheet.text(name, label, LABEL, ink(sheet.theme, kind), Align.CENTRE)

    def _choose_preset(self, preset: Preset) -> None:
        wish = self._whole_table()
        children = with_own_help(wish, self.context.players)
        if preset is Preset.CHILDREN and len(wish.people) > 1 and not children:
            self.context.go.open(ChildPage(self.context, wish, partial(self._apply, preset)))
        else:
            self._apply(preset, children)

    def _apply(self, preset: Preset, children: Collection[int]) -> None:
        wish = self._whole_table()
        waiting = wish.seats if preset is Preset.SOLO and wish.people else ()
        wish = self._made(preset, wish, children)
        self.draft = replace(self.draft, wish=wish, waiting=waiting)

    def _made(self, preset: Preset, setup: Setup, children: Collection[int]) -> Setup:
        made = preset.apply(setup, self.context.players, children)
        return replace(made, deck=setup.deck) if self._keeps_deck(preset) else made

    def _keeps_deck(self, preset: Preset) -> bool:
        """A chosen deck stays. But one left from an earlier game may be no deck for a child."""
        if self.draft.deck_chosen:
            return True
        deck = self.context.offer.deck(self.wish.deck)
        came_with_preset = any(deck.id == other.deck for other in Preset)
        return not came_with_preset and (preset is not Preset.CHILDREN or deck.is_all_pictures)

    def _whole_table(self) -> Setup:
        """Those who make way for Solo come back with the next preset."""
        wish, roster = self.wish, self.context.capabilities.roster
        if not (wish.solo and self.draft.waiting):
            return wish
        table, alone = replace(wish, seats=self.draft.waiting), wish.seats[0]
        own = (n for n in table.people if alone.player and table.seats[n].player == alone.player)
        table = with_seat(table, next(own, table.people[0]), alone)
        return roster.current(table) if roster else table

    def _open_decks(self) -> None:
        self.context.go.open(DeckPage(self.context, self.setup, self.choose_deck))

    def _open_house(self) -> None:
        self.context.go.open(HousePage(self))


def _rules_note(setup: Setup) -> str:
    changed = words.house_rules(setup)
    if setup.rules.hide_clock:
        changed.append(_("No clock"))
    if len(changed) > 1:
        return _("Changed")
    return changed[0] if changed else _("Standard")


def _unplaced(setup: Setup) -> Setup:
    return replace(setup, seats=tuple(replace(seat, place=None) for seat in setup.seats))
