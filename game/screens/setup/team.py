"""Choosing the people who share a seat."""

from collections.abc import Callable
from functools import partial

from game.language import _
from game.players.looks import Look
from game.players.player import with_players_help
from game.players.portraits import portrait_names
from game.rules.setup import LARGEST_TEAM, Member, Seat, Setup
from game.screens.faces import FACE_WIDTH, face_tile
from game.screens.keyboard import NAME, Keyboard
from game.screens.page import Page
from game.ui import words
from game.ui.buttons import Button, MainButton
from game.ui.containers import Column, Row, Scroll, Split, Tiles
from game.ui.scales import GAP, SMALL
from game.ui.widgets import CENTRE, QUIET, Text, Widget


class TeamPicker:
    """The Team tab: saved players, then a guest for each portrait. A tap takes one in or out."""

    def __init__(self, page: Page, seat: Seat | None, sit: Callable[[Seat], None]) -> None:
        self._page, self._sit = page, sit
        self._name = seat.name if seat and seat.members else ""
        self._members = list(seat.members) if seat else []
        if seat and seat.player:
            self._members = [Member(seat.name, seat.portrait, seat.player)]

    def content(self, others: list[Seat], colour: int) -> Widget:
        self._update_members()
        players = self._page.context.players.values()
        taken = {one.portrait for one in players} | {seat.portrait for seat in others}
        taken |= {member.portrait for seat in others for member in seat.members}
        guests = [Member(portrait=name) for name in portrait_names() if name not in taken]
        people = [*(player.member() for player in players), *guests]
        people += [member for member in self._members if member not in people]
        seated = {player for seat in others for player in seat.players}

        def person(one: Member) -> Widget:
            toggle = None if one.player in seated else partial(self._toggle, one)
            look, key = Look(colour, one.portrait), ("member", one.player or one.portrait)
            return face_tile(look, words.member_name(one), toggle, key, one in self._members)

        return Column(Scroll(Tiles(people, person, tile_width=FACE_WIDTH, grow=1)), self._foot())

    def _foot(self) -> Widget:
        text = _("Choose 2 to {most} people. They share a turn and a score.")
        team = self._team if len(self._members) > 1 else None
        label = words.seat_name(Setup(seats=(team,)), 0) if team else self._name or _("Name")
        buttons = Row(
            Button(label, self._ask_name, icon="pencil", key="name"),
            MainButton(_("Done"), partial(self._sit, team) if team else None, key="done"),
            share=2,
        )
        return Split(Text(text.format(most=LARGEST_TEAM), SMALL, QUIET, CENTRE), buttons, gap=GAP)

    @property
    def _team(self) -> Seat:
        """The team's seat, with the help that any of its saved players always has."""
        seat = Seat(name=self._name, members=tuple(self._members))
        return with_players_help(seat, self._page.context.players)

    def _update_members(self) -> None:
        """Follow the saved players, who can be changed or deleted on the tab beside this one."""
        players = self._page.context.players
        kept = (one for one in self._members if not one.player or one.player in players)
        self._members = [players[one.player].member() if one.player else one for one in kept]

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
