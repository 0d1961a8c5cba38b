"""Choosing the people who share a seat."""

from collections.abc import Callable
from functools import partial

from game.language import _
from game.players.looks import Look
from game.players.portraits import portrait_names
from game.rules.setup import LARGEST_TEAM, Member, Seat, Setup
from game.scenes.setup.faces import centred_grid, face_tile
from game.scenes.shared.keyboard import NAME, Keyboard
from game.scenes.shared.page import Page
from game.ui import words
from game.ui.buttons import Kind, button
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP, SMALL, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align

_WIDTH, _HEIGHT = 124, 128


class TeamPicker:
    """Saved players, and then a guest for each portrait. A tap takes one in, or out again."""

    def __init__(self, page: Page, seat: Seat | None, sit: Callable[[Seat], None]) -> None:
        self._page, self._sit = page, sit
        self._name = seat.name if seat and seat.members else ""
        self._members = list(seat.members) if seat else []
        if seat and seat.player:
            self._members = [Member(seat.name, seat.portrait, seat.player)]

    def build(self, sheet: Sheet, box: Box, others: list[Seat], colour: int) -> None:
        foot, box = box.bottom(BUTTON if sheet.box.wide else BUTTON + GAP + TOUCH)
        players = self._page.context.players.values()
        taken = {one.portrait for one in players} | {seat.portrait for seat in others}
        taken |= {member.portrait for seat in others for member in seat.members}
        guests = [Member(portrait=name) for name in portrait_names() if name not in taken]
        people = [*(player.member() for player in players), *guests]
        people += [member for member in self._members if member not in people]
        seated = {player for seat in others for player in seat.players}
        box, columns = centred_grid(box, max(1, len(people)), _WIDTH, _HEIGHT)
        part, cells = self._page.scroller.lay(sheet, box, len(people), _HEIGHT, columns)
        for index, cell in cells.items():
            one = people[index]
            toggle = None if one.player in seated else partial(self._toggle, one)
            look, key = Look(colour, one.portrait), ("member", one.player or one.portrait)
            face_tile(part, cell, look, words.member_name(one), toggle, key, one in self._members)
        self._build_foot(sheet, foot)

    def _build_foot(self, sheet: Sheet, foot: Box) -> None:
        note, row = foot.left(foot.w * 0.36) if sheet.box.wide else foot.top(TOUCH)
        name, done = row.columns(2)
        text = _("Choose 2 to {most} people. They share a turn and a score.")
        sheet.text(text.format(most=LARGEST_TEAM), note, SMALL, sheet.theme.quiet, Align.CENTRE)
        team = self._team if len(self._members) > 1 else None
        label = words.seat_name(Setup(seats=(team,)), 0) if team else self._name or _("Name")
        button(sheet, name, label, self._ask_name, icon="pencil", key="name")
        sit = partial(self._sit, team) if team else None
        button(sheet, done, _("Done"), sit, kind=Kind.MAIN, key="done")

    @property
    def _team(self) -> Seat:
        """With the help that any of its saved players always has."""
        seat = Seat(name=self._name, members=tuple(self._members))
        players = self._page.context.players
        for player in seat.players:
            seat = players[player].helped(seat) if player in players else seat
        return seat

    def _toggle(self, member: Member) -> None:
        if member in self._members:
            self._members.remove(member)
        elif len(self._members) < LARGEST_TEAM:
            self._members.append(member)

    def _ask_name(self) -> None:
        context = self._page.context
        context.go.open(Keyboard(context, _("Name"), NAME, self._name, self._rename))

    def _rename(self, name: str) -> None:
        self._name = name
        self._page.refresh()
