"""Who sits in a seat: a saved player, a guest, a team or a CPU character. One tap chooses."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from game.language import _, in_language
from game.players.characters import CpuCharacter, cast
from game.players.looks import Look, looks, player_look
from game.players.player import Player, new_player, without_help
from game.players.portraits import GUEST_PORTRAIT, portrait_names
from game.players.seating import added, joined, with_seat, without
from game.rules.setup import Level, Seat, Setup
from game.screens.faces import FACE_WIDTH, face_tile
from game.screens.setup.draft import DraftPage
from game.screens.setup.player import PlayerPage
from game.screens.setup.team import TeamPicker
from game.ui import words
from game.ui.buttons import Action, Button, Tile, chosen_if
from game.ui.containers import Column, Labelled, Row, Scroll, Split, Tiles
from game.ui.forms import option_buttons
from game.ui.portraits import Portrait
from game.ui.scales import (
    BIG_BUTTON,
    GAP,
    HEADING,
    NEAR,
    NOTE,
    TIGHT,
    TOUCH,
    WIDE,
)
from game.ui.widgets import ACCENT, QUIET, Text, Widget


class Sitter(Enum):
    """What may take a seat. Each is a tab of the page."""

    PERSON = auto()
    TEAM = auto()
    CPU = auto()


class SeatPage(DraftPage):
    """Chooses who takes seat `index`. With None it adds a seat, at `place` on a tabletop."""

    def __init__(self, behind: DraftPage, index: int | None, place: int | None) -> None:
        super().__init__(behind.context, behind.rules, behind)
        self._index, self._place = index, place
        seat = self._seat or Seat()
        self._shown = Sitter.CPU if seat.level else Sitter.TEAM if seat.members else Sitter.PERSON
        self._team = TeamPicker(self, self._seat, self._sit)
        self.controls.focus = ("kind", self._shown)

    @classmethod
    def open(cls, behind: DraftPage, index: int | None, place: int | None = None) -> None:
        behind.context.go.open(cls(behind, index, place))

    @property
    def _seat(self) -> Seat | None:
        return None if self._index is None else self.setup.seats[self._index]

    def content(self) -> Widget:
        if self._shown is Sitter.CPU:
            body: Widget = Scroll(Column(*map(self._level, self.context.policy.levels)))
        elif self._shown is Sitter.TEAM:
            others = [seat for n, seat in enumerate(self.setup.seats) if n != self._index]
            body = self._team.content(others, self._look_of(Seat()).colour)
        else:
            body = self._people() if self.context.stores.roster else self._visitors()
        kinds = {Sitter.PERSON: _("Person"), Sitter.TEAM: _("Team"), Sitter.CPU: _("CPU")}
        tabs = option_buttons("kind", kinds, self._shown, self._show)
        if self._seat and not self.setup.solo:
            tabs.append(Button(_("Remove"), self._remove, icon="close", height=TOUCH))
        return self.titled(_("Who sits here?"), Row(*tabs, gap=NEAR, wrap=True), body)

    def _show(self, sitter: Sitter) -> None:
        self._shown = sitter
        self.scroller.rewind()

    def _people(self) -> Widget:
        saved = [partial(self._saved, one) for one in self.context.players.values()]
        newcomer = partial(face_tile, "plus", _("New player"), self._make, "new")
        makers: list[Callable[[], Widget]] = [*saved, self._guest, newcomer]
        return Scroll(Tiles(makers, lambda make: make(), tile_width=FACE_WIDTH + WIDE, grow=1))

    def _visitors(self) -> Widget:
        faces = Scroll(Tiles(list(portrait_names()), self._visitor, tile_width=FACE_WIDTH, grow=1))
        if not self._is_guest:
            return faces
        named = self.context.policy.types_names
        label = _("Name and help") if named else _("Portrait and help")
        return Column(faces, Button(label, self._edit_guest, icon="pencil", key="edit"))

    @property
    def _is_guest(self) -> bool:
        seat = self._seat
        return bool(seat and seat.is_person and not (seat.player or seat.members))

    def _saved(self, player: Player) -> Widget:
        here = bool(self._seat and self._seat.player == player.id)
        elsewhere = any(player.id in s.players for s in self.setup.seats if s != self._seat)
        sit: Action = self.done if here else partial(self._sit_player, player)
        look, key = player_look(player), ("player", player.id)
        face = face_tile(look, player.name, None if elsewhere else sit, key, here)
        spoken = _("Change {name}").format(name=player.name)
        return _editable(face, spoken, partial(self._edit, player), ("edit", player.id))

    def _guest(self) -> Widget:
        if self._is_guest:
            face = face_tile(self._look, _("Guest"), self.done, "guest", chosen=True)
            return _editable(face, _("Portrait and help"), self._edit_guest, "edit")
        seat = Seat(portrait=self._free_portrait())
        return face_tile(self._look_of(seat), _("Guest"), partial(self._sit, seat), "guest")

    def _visitor(self, name: str) -> Widget:
        here = self._is_guest and self._look.portrait == name
        seat = replace(self._seat if self._seat and self._is_guest else Seat(), portrait=name)
        label, sit = in_language(portrait_names()[name]), partial(self._sit, seat)
        free = here or name not in self._others_portraits()
        return face_tile(self._look_of(seat), label, sit if free else None, label, here)

    def _level(self, level: Level) -> Widget:
        name, note = words.level_name(level), words.level_note(level)
        about = Column(Text(name, HEADING, ACCENT), Text(note, NOTE, QUIET), gap=0)
        peers = [self._character(one) for one in cast() if one.level is level]
        return Split(about, *peers, gap=NEAR, grow=1)

    def _character(self, character: CpuCharacter) -> Widget:
        seat, about = Seat(character.level, portrait=character.id), in_language(character.about)
        here = self._seat is not None and self._look.character is character
        spoken = f"{character.name}, {words.level_name(character.level)}. {about}"
        spoken += f" {words.level_note(character.level)}"
        row = Row(Portrait(self._look_of(seat), width=BIG_BUTTON), Labelled(character.name, about))
        sit, key = partial(self._sit, seat), ("character", character.id)
        return Tile(row, spoken, sit, key, chosen_if(here), pad=(GAP, TIGHT), share=1.3)

    @property
    def _look(self) -> Look:
        assert self._index is not None
        return looks(self.setup.seats)[self._index]

    def _look_of(self, seat: Seat) -> Look:
        """Return how someone would look in this seat's colour, or in the first that is free."""
        taken = {look.colour for look in looks(self.setup.seats)}
        colour = self._look.colour if self._seat else min(set(range(len(taken) + 1)) - taken)
        return looks((replace(seat, colour=colour),))[0]

    def _others_portraits(self) -> set[str]:
        seated = enumerate(looks(self.setup.seats))
        others = [look for n, look in seated if n != self._index and not look.character]
        return {name for look in others for name in look.team or (look.portrait,)}

    def _free_portrait(self) -> str:
        """Return a portrait for a guest that no saved player and no other seat has."""
        taken = self._others_portraits() | {one.portrait for one in self.context.players.values()}
        return next((name for name in (GUEST_PORTRAIT, *portrait_names()) if name not in taken), "")

    def _with(self, seat: Seat) -> Setup:
        wish = self.wish
        if self._index is not None:
            colour = self._look.colour if seat.colour is None else seat.colour
            return with_seat(wish, self._index, replace(seat, colour=colour))
        if self._place is not None:
            return joined(wish, seat, self._place)
        return added(wish, seat, self.context.settings.tabletop)

    def _sit(self, seat: Seat) -> None:
        self.wish_for(self._with(seat))
        self.done()

    def _sit_player(self, player: Player) -> None:
        """Seat a saved player. If they replace a guest, they keep the guest's help."""
        seat = self._seat if self._seat and self._is_guest else Seat()
        self._sit(player.helped(player.shown_in(seat)))

    def _make(self) -> None:
        player = new_player(self.context.players.values())
        self.context.go.open(PlayerPage(self.context, player, self._sit_player))

    def _edit(self, player: Player) -> None:
        index = next((n for n, s in enumerate(self.setup.seats) if player.id in s.players), None)

        def saved(changed: Player) -> None:
            if index is not None and changed.help != player.help:
                # `wish` adds the help that the seat's players have now.
                self.wish_for(with_seat(self.wish, index, without_help(self.wish.seats[index])))
                self.hand_back()
            self.refresh()

        self.context.go.open(PlayerPage(self.context, player, saved))

    def _edit_guest(self) -> None:
        seat, look = self._seat, self._look
        assert seat
        guest = Player(seat.name, look.portrait, look.colour, seat.hints, seat.head_start)

        def changed(guest: Player) -> None:
            self._sit(replace(guest.seat(), player=None))

        self.context.go.open(PlayerPage(self.context, guest, changed, guest=True))

    def _remove(self) -> None:
        assert self._index is not None
        self.wish_for(without(self.wish, self._index, self.context.settings.tabletop))
        self.done()


def _editable(face: Widget, spoken: str, edit: Action, key: Hashable) -> Widget:
    pencil = Button("", edit, icon="pencil", key=key, spoken=spoken, height=TOUCH)
    return Column(face, pencil, gap=TIGHT)
