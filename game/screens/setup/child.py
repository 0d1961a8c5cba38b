"""Asks which of the people at the table a children's game is for."""

from collections.abc import Callable
from functools import partial

from game.language import _
from game.players.looks import looks
from game.rules.setup import Setup
from game.screens.context import Context
from game.screens.page import Page
from game.screens.setup.faces import FACE_WIDTH, face_tile
from game.ui import words
from game.ui.buttons import Button
from game.ui.containers import Scroll, Tiles
from game.ui.scales import BODY, CARD, LARGE
from game.ui.widgets import CENTRE, QUIET, Text, Widget


class ChildPage(Page):
    """Asks who the child is. `chosen` is given the seats."""

    def __init__(
        self, context: Context, setup: Setup, chosen: Callable[[set[int]], object]
    ) -> None:
        super().__init__(context)
        self._setup, self._chosen = setup, chosen
        self.controls.focus = ("child", setup.people[0])

    def content(self) -> Widget:
        people, text = self._setup.people, _("The child starts, and gets a head start and hints.")
        everyone = partial(self._choose, set(people))
        page = self.titled(
            _("Who is the child?"),
            Text(text, BODY, QUIET, CENTRE),
            Scroll(Tiles(people, self._person, tile_width=FACE_WIDTH, grow=1)),
            Button(_("Everyone"), everyone, icon="people", style=LARGE, max_width=CARD / 2),
        )
        self.spoken += f" {text}"
        return page

    def _person(self, seat: int) -> Widget:
        look, name = looks(self._setup.seats)[seat], words.seat_name(self._setup, seat)
        return face_tile(look, name, partial(self._choose, {seat}), ("child", seat))

    def _choose(self, seats: set[int]) -> None:
        self._chosen(seats)
        self.back()
