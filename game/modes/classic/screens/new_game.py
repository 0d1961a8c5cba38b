"""The main page of set-up."""

from dataclasses import replace
from functools import partial

from game.language import _
from game.modes.classic.play.presets import Preset
from game.modes.classic.screens.house_rules import HousePage
from game.play.seating import added, with_seat
from game.rules.grid import best_grid
from game.rules.setup import MOST_SEATS, Seat, Setup
from game.scenes.decks.chooser import DeckPage
from game.scenes.setup.draft import DraftPage
from game.scenes.setup.seat import seat_tile
from game.scenes.setup.tabletop import SeatingPage
from game.scenes.shared.context import Context
from game.ui import preview, words
from game.ui.buttons import Kind, button, tile
from game.ui.choices import options, stepper
from game.ui.layout import Box
from game.ui.scales import GAP, HAIR, LABEL, LARGE, LINE, NEAR, PAD, SMALL, TIGHT, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align


def set_up(context: Context) -> DraftPage:
    if context.settings.tabletop:
        return SeatingPage(context, partial(SetupPage, context))
    return SetupPage(context)


class SetupPage(DraftPage):
    def __init__(self, context: Context, seating: DraftPage | None = None) -> None:
        super().__init__(context, seating)
        self._seating = seating
        self.controls.focus = "start"

    def build(self, sheet: Sheet) -> None:
        setup = self.setup
        body = self.header(sheet, _("New game"))
        wide = body.wide
        presets, body = body.top(TOUCH if wide else 2 * TOUCH + 6, GAP)
        foot, body = body.bottom(54 if wide else 116, GAP)
        deck, seats = body.split((5, 6) if wide else (1, 1.25), GAP)
        self._build_presets(
            sheet, presets.cells(4, 1) if wide else presets.cells(2, 2, NEAR), setup
        )
        self._build_deck(sheet, deck, setup)
        self._build_seats(sheet, seats, setup)
        if wide:
            first, house, start = foot.columns((9, 7, 8), GAP)
        else:
            upper, start = foot.rows(2)
            first, house = upper.columns((4, 3))
        names: dict[int | None, str] = {None: _("Random")}
        names |= {index: words.seat_name(setup, index) for index in range(len(setup.seats))}
        stepper(
            sheet, first, _("Who starts"), names, setup.first, self._choose_first, captioned=True
        )
        changed = [*words.house_rules(setup), *[_("No clock")] * setup.rules.hide_clock]
        note = _("Changed") if changed[1:] else "".join(changed) or _("Standard")
        if self.draft.number is not None:
            note += " · " + _("Deal {number}").format(number=self.draft.number)
        button(sheet, house, _("House rules"), self._open_house, note=note)
        label, action = (_("Done"), self.done) if self._seating else (_("Start"), self.start)
        button(sheet, start, label, action, kind=Kind.MAIN, key="start", style=LARGE)

    def _build_presets(self, sheet: Sheet, boxes: list[Box], setup: Setup) -> None:
        names = {
            Preset.CLASSIC: _("Classic"),
            Preset.CHILDREN: _("Young children"),
            Preset.RELAXED: _("Relaxed"),
            Preset.SOLO: _("Solo"),
        }
        offer = self.context.offer
        alike = (preset for preset in Preset if offer.playable(preset.apply(setup)) == setup)
        options(sheet, boxes, "preset", names, next(alike, None), self._choose_preset)

    def _build_deck(self, sheet: Sheet, box: Box, setup: Setup) -> None:
        context, deck = self.context, self.context.offer.deck(setup.deck)
        style, offered = context.card_style(deck.id), context.capabilities.sizes
        rows = 1 if len(offered) * (TOUCH + TIGHT) < box.w - PAD else 2
        sheet.panel(box)
        sizes, show = box.inset(GAP).bottom(rows * (TOUCH + TIGHT) - TIGHT)
        spoken = f"{_('Deck')}: {deck.name}"
        tile(sheet, show, spoken, self._open_decks, "deck")
        names, pictures = show.inset(GAP, TIGHT).bottom(LINE, 0)
        faces, grid = pictures.columns(2)
        preview.samples(sheet, faces, deck.samples(setup), style)
        space = context.go.table_space(setup)
        paint = partial(
            preview.layout,
            best_grid(setup.cards, *space, deck.shape),
            sheet.size(grid.inset(HAIR, NEAR)),
            style,
        )
        sheet.picture(grid, paint)
        name, count = names.columns(2)
        arrow, name = name.right(16, 0)
        sheet.text(deck.name, name, LABEL, align=Align.CENTRE)
        sheet.icon("next", arrow, sheet.theme.quiet)
        sheet.text(words.cards(setup.cards), count, SMALL, sheet.theme.quiet, Align.CENTRE)
        cells = sizes.cells(-(-len(offered) // rows), rows, TIGHT)
        for size, cell in zip(offered, cells, strict=False):
            button(
                sheet,
                cell,
                str(size),
                partial(self._choose_size, size) if deck.makes(size) else None,
                kind=Kind.CHOSEN if size == setup.cards else Kind.PLAIN,
                spoken=words.cards(size),
            )

    def _build_seats(self, sheet: Sheet, box: Box, setup: Setup) -> None:
        context, count = self.context, len(setup.seats)
        sheet.panel(box)
        *rows, last = box.inset(GAP).rows(5, TIGHT)
        cells = (
            rows if count <= len(rows) else [cell for row in rows for cell in row.columns(2, TIGHT)]
        )
        for index, cell in enumerate(cells[:count]):
            seat_tile(self, sheet, cell, setup, index)
        cpu = context.offer.playable(Setup()).seats[1]
        adds = ((_("Person"), _("Add a person"), Seat()), (_("CPU"), _("Add a CPU"), cpu))
        for (label, spoken, seat), cell in zip(adds, last.columns(2, TIGHT), strict=True):
            add = partial(self._add, seat) if count < MOST_SEATS else None
            button(sheet, cell, label, add, icon="plus", key=spoken, spoken=spoken)

    def _choose_preset(self, preset: Preset) -> None:
        """Those who make way for Solo come back with the next preset."""
        wish = self.draft.wish
        if wish.solo and (waiting := self.draft.waiting):
            index = replace(wish, seats=waiting).people[0]
            wish = with_seat(replace(wish, seats=waiting), index, wish.seats[0])
        waiting = wish.seats if preset is Preset.SOLO and wish.people else ()
        self.draft = replace(self.draft, wish=preset.apply(wish), waiting=waiting)

    def _choose_size(self, cards: int) -> None:
        self.wish_for(replace(self.draft.wish, cards=cards))

    def _choose_first(self, first: int | None) -> None:
        self.wish_for(replace(self.draft.wish, first=first))

    def _choose_deck(self, deck: str) -> None:
        self.wish_for(replace(self.draft.wish, deck=deck))
        self.refresh()

    def _add(self, seat: Seat) -> None:
        self.wish_for(added(self.draft.wish, seat, self.context.settings.tabletop))

    def _open_decks(self) -> None:
        self.context.go.open(DeckPage(self.context, self.setup, self._choose_deck))

    def _open_house(self) -> None:
        self.context.go.open(HousePage(self))
