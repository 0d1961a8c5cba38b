"""The main page of set-up."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.language import _
from game.modes.classic.play.presets import Preset, added
from game.modes.classic.screens.house_rules import Deal, HousePage
from game.rules.grid import best_grid
from game.rules.setup import MOST_SEATS, Seat, Setup
from game.scenes.decks.chooser import DeckPage
from game.scenes.setup.seat import seat_tile
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui import preview, words
from game.ui.buttons import Kind, button, tile
from game.ui.choices import options, stepper
from game.ui.layout import TOUCH, Box
from game.ui.sheet import LABEL, SMALL, Sheet
from game.ui.text import Align


class SetupPage(Page):
    def __init__(self, context: Context, deal: Deal) -> None:
        super().__init__(context)
        self._deal = deal
        self.controls.focus = "start"

    def build(self, sheet: Sheet) -> None:
        setup = self.context.setup
        body = self.header(sheet, _("New game"))
        wide = body.wide
        presets, body = body.top(TOUCH if wide else 2 * TOUCH + 6, 10)
        foot, body = body.bottom(54 if wide else 116, 10)
        deck, seats = body.split((5, 6) if wide else (1, 1.25), 10)
        self._build_presets(sheet, presets.cells(4, 1) if wide else presets.cells(2, 2, 6), setup)
        self._build_deck(sheet, deck, setup)
        self._build_seats(sheet, seats, setup)
        if wide:
            first, house, start = foot.columns((9, 7, 8), 10)
        else:
            upper, start = foot.rows(2)
            first, house = upper.columns((4, 3))
        names: dict[int | None, str] = {None: _("Random")}
        names |= {index: words.seat_name(setup, index) for index in range(len(setup.seats))}
        choose = partial(self._set, "first")
        stepper(sheet, first, _("Who starts"), names, setup.first, choose, captioned=True)
        changed = [*words.house_rules(setup), *[_("No clock")] * setup.house.hide_clock]
        note = _("Changed") if changed[1:] else "".join(changed) or _("Standard")
        if self._deal.text:
            note += " · " + _("Deal {number}").format(number=self._deal.number)
        button(sheet, house, _("House rules"), self._open_house, note=note)
        play = partial(self.context.go.play, setup, self._deal.number)
        large = LABEL._replace(size=22)
        button(sheet, start, _("Start"), play, kind=Kind.MAIN, key="start", style=large)

    def _build_presets(self, sheet: Sheet, boxes: list[Box], setup: Setup) -> None:
        names = {
            Preset.CLASSIC: _("Classic"),
            Preset.CHILDREN: _("Young children"),
            Preset.RELAXED: _("Relaxed"),
            Preset.SOLO: _("Solo"),
        }
        decks = self.context.decks
        games = {preset: decks.playable(preset.apply(setup)) for preset in Preset}
        chosen = next((preset for preset, game in games.items() if game == setup), None)
        options(
            sheet, boxes, "preset", names, chosen, lambda p: self.context.change(setup=games[p])
        )

    def _build_deck(self, sheet: Sheet, box: Box, setup: Setup) -> None:
        context, decks = self.context, self.context.decks
        deck = decks.of(setup)
        sheet.panel(box)
        sizes, show = box.inset(8).bottom(TOUCH if box.w > 430 else 2 * TOUCH + 5)
        spoken = f"{_('Deck')}: {deck.name}"
        tile(sheet, show, spoken, lambda: context.go.open(DeckPage(context)), "deck")
        names, pictures = show.inset(10, 5).bottom(26, 0)
        faces, grid = pictures.columns(2)
        preview.samples(sheet, faces, deck.samples, context.card_style(deck.id))
        space = context.go.table_space(setup)
        paint = partial(
            preview.layout,
            best_grid(setup.cards, *space),
            sheet.size(grid.inset(2, 6)),
            sheet.theme.name,
        )
        sheet.picture(grid, paint)
        name, count = names.columns(2)
        arrow, name = name.right(16, 0)
        sheet.text(deck.name, name, LABEL, align=Align.CENTRE)
        sheet.icon("next", arrow, sheet.theme.quiet)
        sheet.text(words.cards(setup.cards), count, SMALL, sheet.theme.quiet, Align.CENTRE)
        offered = context.capabilities.sizes
        cells = sizes.cells(8, 1, 4) if sizes.h == TOUCH else sizes.cells(4, 2, 5)
        for size, cell in zip(offered, cells, strict=False):
            button(
                sheet,
                cell,
                str(size),
                partial(self._set, "cards", size) if deck.makes(size) else None,
                kind=Kind.CHOSEN if size == setup.cards else Kind.PLAIN,
                spoken=words.cards(size),
            )

    def _build_seats(self, sheet: Sheet, box: Box, setup: Setup) -> None:
        context, count = self.context, len(setup.seats)
        sheet.panel(box)
        *rows, last = box.inset(8).rows(5, 5)
        cells = rows if count <= len(rows) else [cell for row in rows for cell in row.columns(2, 5)]
        for index, cell in enumerate(cells[:count]):
            seat_tile(context, sheet, cell, setup, index)
        cpu = context.decks.playable(Setup()).seats[1]
        adds = ((_("Person"), _("Add a person"), Seat()), (_("CPU"), _("Add a CPU"), cpu))
        for (label, spoken, seat), cell in zip(adds, last.columns(2, 5), strict=True):
            add = partial(self._add, seat) if count < MOST_SEATS else None
            button(sheet, cell, label, add, icon="plus", key=spoken, spoken=spoken)

    def _add(self, seat: Seat) -> None:
        context = self.context
        context.change(setup=added(context.setup, seat, context.settings.tabletop))

    def _set(self, name: str, value: Any) -> None:
        self.context.change(setup=replace(self.context.setup, **{name: value}))

    def _open_house(self) -> None:
        self.context.go.open(HousePage(self.context, self._deal))
