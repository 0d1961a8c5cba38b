"""Asks which of the people at the table something is about."""

from collections.abc import Callable, Sequence
from functools import partial

from game.language import _
from game.players.looks import looks
from game.rules.setup import Setup
from game.screens.context import Context
from game.screens.faces import FACE_WIDTH, face_tile
from game.screens.page import Page
from game.ui import words
from game.ui.buttons import Button
from game.ui.containers import Scroll, Tiles
from game.ui.scales import BODY, CARD, LARGE
from game.ui.widgets import CENTRE, QUIET, Text, Widget


class WhoPage(Page):
    """Shows the faces of these `seats`, and Everyone. It closes, and calls `chosen` with seats."""

    def __init__(
        self,
        context: Context,
        question: str,
        note: str,
        setup: Setup,
        seats: Sequence[int],
        chosen: Callable[[set[int]], object],
    ) -> None:
        super().__init__(context)
        self._question, self._note = question, note
        self._setup, self._seats, self._chosen = setup, seats, chosen
        self.controls.focus = ("who", seats[0])

    def content(self) -> Widget:
        everyone = partial(self._choose, set(self._seats))
        page = self.titled(
            self._question,
            Text(self._note, BODY, QUIET, CENTRE),
            Scroll(Tiles(self._seats, self._person, tile_width=FACE_WIDTH, grow=1)),
            Button(_("Everyone"), everyone, icon="people", style=LARGE, max_width=CARD / 2),
        )
        self.spoken += f" {self._note}"
        return page

    def _person(self, seat: int) -> Widget:
        look, name = looks(self._setup.seats)[seat], words.seat_name(self._setup, seat)
        return face_tile(look, name, partial(self._choose, {seat}), ("who", seat))

    def _choose(self, seats: set[int]) -> None:
        self.back()
        self._chosen(seats)
