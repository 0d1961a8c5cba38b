"""Set-up round a tabletop: people join by touching the place where they sit."""

from collections.abc import Callable
from functools import partial

from game.engine.view import Facing
from game.language import _
from game.play.places import places
from game.play.seating import joined, placed
from game.rules.setup import Seat
from game.scenes.setup.draft import DraftPage
from game.scenes.setup.gathering import seat_tile
from game.scenes.setup.seat import SeatPage
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui import preview, words
from game.ui.buttons import Kind, button, icon_button
from game.ui.scales import BIG_BUTTON, HEADING, MARGIN, PAD, TOUCH
from game.ui.sheet import Sheet
from game.ui.table.plan import edge_places
from game.ui.text import Align

_DEPTH = 58


class SeatingPage(DraftPage):
    """`game_page` makes the mode's own page, where the rest of the draft is changed."""

    def __init__(self, context: Context, game_page: Callable[[DraftPage], Page]) -> None:
        super().__init__(context)
        self._game_page = game_page
        self.facing = Facing.BOTTOM
        self.controls.focus = ("start", Facing.BOTTOM)

    def build(self, sheet: Sheet) -> None:
        setup = self.setup
        self.spoken = _("Touch the place where you sit")
        taken = places(setup.seats)
        for place, spot in enumerate(edge_places(sheet.box, _DEPTH)):
            part = sheet.turned(*spot)
            if place in taken:
                seat_tile(self, part, part.box, setup, taken.index(place))
            else:
                join = partial(self._join, place)
                button(part, part.box, _("Sit here"), join, icon="plus", key=("place", place))
        middle = sheet.box.inset(_DEPTH + 24).within(600, 600)
        far, near = middle.within(h=340).rows(2, MARGIN)
        for box, facing in ((near, Facing.BOTTOM), (far, Facing.TOP)):
            self._build_half(sheet.turned(box, facing), facing)

    def _build_half(self, sheet: Sheet, facing: Facing) -> None:
        setup = self.setup
        sheet.panel(sheet.box)
        row, title = sheet.box.inset(PAD).bottom(BIG_BUTTON)
        hand, title = title.left(min(title.h * 1.7, title.w * 0.4))
        deck = self.context.offer.deck(setup.deck)
        preview.samples(sheet, hand, deck.samples(setup), self.context.card_style(deck.id))
        sheet.text(self.spoken, title, HEADING, align=Align.CENTRE)
        back, rest = row.left(TOUCH)
        game, start = rest.columns((5, 4))
        icon_button(sheet, back, "back", _("Back"), self.back, ("back", facing))
        note = words.cards(setup.cards)
        button(sheet, game, _("Change game"), self._change, note=note, key=("game", facing))
        button(
            sheet,
            start,
            _("Start"),
            self._start,
            kind=Kind.MAIN,
            icon="play",
            key=("start", facing),
        )

    def _join(self, place: int) -> None:
        """A guest sits down at once, unless a saved player is still standing."""
        if self.context.players.keys() - {seat.player for seat in self.setup.seats}:
            SeatPage.open(self, None, place)
        else:
            self.wish_for(joined(self.wish, Seat(), place))

    def _change(self) -> None:
        self.context.go.open(self._game_page(self))

    def _start(self) -> None:
        self.wish_for(placed(self.wish))
        self.start()
