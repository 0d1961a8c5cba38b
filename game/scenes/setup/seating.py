"""Set-up round a tabletop: people join by touching the place where they sit."""

from functools import partial

from game.engine.view import Facing
from game.language import _
from game.modes.classic.play.presets import joined, placed
from game.modes.classic.screens.house_rules import Deal
from game.modes.classic.screens.new_game import SetupPage
from game.play.places import places
from game.rules.setup import Seat
from game.scenes.setup.seat import seat_tile
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui import words
from game.ui.buttons import Kind, button, icon_button
from game.ui.layout import TOUCH
from game.ui.sheet import HEADING, Sheet
from game.ui.table.plan import edge_places
from game.ui.text import Align

_DEPTH = 58


class SeatingPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.facing = Facing.BOTTOM
        self._deal = Deal()
        self.controls.focus = ("start", Facing.BOTTOM)

    def build(self, sheet: Sheet) -> None:
        context, setup = self.context, self.context.setup
        self.spoken = _("Touch the place where you sit")
        taken = places(setup.seats)
        for place, spot in enumerate(edge_places(sheet.box, _DEPTH)):
            part = sheet.turned(*spot)
            if place in taken:
                seat_tile(context, part, part.box, setup, taken.index(place))
            else:
                join = partial(context.change, setup=joined(setup, Seat(), place))
                button(part, part.box, _("Sit here"), join, icon="plus", key=("place", place))
        middle = sheet.box.inset(_DEPTH + 24).within(600, 600)
        far, near = middle.within(h=340).rows(2, 16)
        for box, facing in ((near, Facing.BOTTOM), (far, Facing.TOP)):
            self._build_half(sheet.turned(box, facing), facing)

    def _build_half(self, sheet: Sheet, facing: Facing) -> None:
        context, setup = self.context, self.context.setup
        sheet.panel(sheet.box)
        row, title = sheet.box.inset(12).bottom(62)
        sheet.text(self.spoken, title, HEADING, align=Align.CENTRE)
        back, rest = row.left(TOUCH)
        game, start = rest.columns((5, 4))
        icon_button(sheet, back, "back", _("Back"), self.back, ("back", facing))
        note = words.cards(setup.cards)
        button(sheet, game, _("Change game"), self._change, note=note, key=("game", facing))
        play = partial(context.go.play, placed(setup), self._deal.number)
        button(sheet, start, _("Start"), play, kind=Kind.MAIN, key=("start", facing))

    def _change(self) -> None:
        self.context.go.open(SetupPage(self.context, self._deal))
