"""Asks which of the people at the table a children's game is for."""

from collections.abc import Callable
from functools import partial

from game.language import _
from game.players.looks import looks
from game.rules.setup import Setup
from game.scenes.setup.faces import centred_grid, face_tile
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui import words
from game.ui.buttons import button
from game.ui.scales import BODY, BUTTON, LARGE, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align

_TILE = 160


class ChildPage(Page):
    def __init__(
        self, context: Context, setup: Setup, chosen: Callable[[set[int]], object]
    ) -> None:
        super().__init__(context)
        self._setup, self._chosen = setup, chosen
        self.controls.focus = ("child", setup.people[0])

    def build(self, sheet: Sheet) -> None:
        setup, people = self._setup, self._setup.people
        note, body = self.header(sheet, _("Who is the child?")).top(TOUCH)
        text = _("The child starts, and gets a head start and hints.")
        sheet.text(text, note, BODY, sheet.theme.quiet, Align.CENTRE)
        self.spoken += f" {text}"
        foot, body = body.bottom(BUTTON)
        box, columns = centred_grid(body, len(people), _TILE, _TILE)
        part, cells = self.scroller.lay(sheet, box, len(people), _TILE, columns)
        for index, cell in cells.items():
            seat = people[index]
            look, name = looks(setup.seats)[seat], words.seat_name(setup, seat)
            face_tile(part, cell, look, name, partial(self._choose, {seat}), ("child", seat))
        everyone = partial(self._choose, set(people))
        place = foot.within(w=2 * _TILE)
        button(sheet, place, _("Everyone"), everyone, icon="people", style=LARGE)

    def _choose(self, seats: set[int]) -> None:
        self._chosen(seats)
        self.back()
