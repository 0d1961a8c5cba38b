"""Who sits in a seat: a saved player, a guest, a team or a CPU character. One tap chooses."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from game.language import _, in_language
from game.players.characters import Character, cast
from game.players.looks import Look, looks, player_look
from game.players.player import Player, new_player
from game.players.portraits import GUEST_PORTRAIT, portrait_names
from game.players.seating import added, joined, with_seat, without
from game.rules.setup import Level, Seat, Setup
from game.scenes.setup.draft import DraftPage
from game.scenes.setup.faces import centred_grid, face_tile
from game.scenes.setup.player.page import PlayerPage
from game.scenes.setup.team import TeamPicker
from game.ui import words
from game.ui.buttons import Action, Kind, button, icon_button, ink, tile
from game.ui.choices import options
from game.ui.layout import Box
from game.ui.portraits import portrait
from game.ui.scales import BUTTON, GAP, HAIR, HEADING, LABEL, LINE, NEAR, NOTE, PAD, TIGHT, TOUCH
from game.ui.sheet import Sheet

_TILE = 150
_LEVEL_ROW = 82

Item = Callable[[Sheet, Box], None]


class Sitter(Enum):
    PERSON = auto()
    TEAM = auto()
    CPU = auto()


class SeatPage(DraftPage):
    """With no `index` it adds a seat: round a tabletop, at `place` if one is given."""

    def __init__(self, behind: DraftPage, index: int | None, place: int | None) -> None:
        super().__init__(behind.context, behind)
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

    def build(self, sheet: Sheet) -> None:
        body = self.header(sheet, _("Who sits here?"))
        bar, body = body.top(TOUCH)
        if self._seat and not self.setup.solo:
            corner, bar = bar.right(min(190, bar.w * 0.36))
            button(sheet, corner, _("Remove"), self._remove, icon="close")
        kinds = {Sitter.PERSON: _("Person"), Sitter.TEAM: _("Team"), Sitter.CPU: _("CPU")}
        options(sheet, bar.columns(len(kinds), NEAR), "kind", kinds, self._shown, self._show)
        if self._shown is Sitter.CPU:
            self._build_cpus(sheet, body)
        elif self._shown is Sitter.TEAM:
            others = [seat for n, seat in enumerate(self.setup.seats) if n != self._index]
            self._team.build(sheet, body, others, self._look_of(Seat()).colour)
        else:
            self._build_people(sheet, body)

    def _show(self, sitter: Sitter) -> None:
        self._shown = sitter
        self.scroller.rewind()

    def _build_people(self, sheet: Sheet, box: Box) -> None:
        items: list[Item] = [partial(self._saved, one) for one in self.context.players.values()]
        if self.context.capabilities.roster:
            items += [self._guest, self._newcomer]
            height = 220 if len(items) < 5 else 168
        else:
            foot, box = box.bottom(TOUCH) if self._is_guest else (None, box)
            if foot:
                named = self.context.capabilities.types_names
                label = _("Name and help") if named else _("Portrait and help")
                button(sheet, foot, label, self._edit_guest, icon="pencil", key="edit")
            items += [partial(self._visitor, name) for name in portrait_names()]
            height = 136
        box, columns = centred_grid(box, len(items), _TILE if height > _TILE else 124, height)
        part, cells = self.scroller.lay(sheet, box, len(items), height, columns)
        for index, cell in cells.items():
            items[index](part, cell)

    @property
    def _is_guest(self) -> bool:
        seat = self._seat
        return bool(seat and seat.is_person and not (seat.player or seat.members))

    def _saved(self, player: Player, sheet: Sheet, box: Box) -> None:
        here = bool(self._seat and self._seat.player == player.id)
        elsewhere = any(player.id in s.players for s in self.setup.seats if s != self._seat)
        sit: Action = self.done if here else partial(self._sit_player, player)
        edit, box = box.bottom(TOUCH, TIGHT)
        look, key = player_look(player), ("player", player.id)
        face_tile(sheet, box, look, player.name, None if elsewhere else sit, key, here)
        spoken = _("Change {name}").format(name=player.name)
        icon_button(sheet, edit, "pencil", spoken, partial(self._edit, player), ("edit", player.id))

    def _guest(self, sheet: Sheet, box: Box) -> None:
        here = self._is_guest
        if here:
            edit, box = box.bottom(TOUCH, TIGHT)
            icon_button(sheet, edit, "pencil", _("Portrait and help"), self._edit_guest, "edit")
        seat = Seat(portrait=self._free_portrait())
        look = self._look if here else self._look_of(seat)
        sit: Action = self.done if here else partial(self._sit, seat)
        face_tile(sheet, box, look, _("Guest"), sit, "guest", here)

    def _newcomer(self, sheet: Sheet, box: Box) -> None:
        face_tile(sheet, box, "plus", _("New player"), self._make, "new")

    def _visitor(self, name: str, sheet: Sheet, box: Box) -> None:
        here = self._is_guest and self._look.portrait == name
        seat = replace(self._seat if self._seat and self._is_guest else Seat(), portrait=name)
        label, sit = in_language(portrait_names()[name]), partial(self._sit, seat)
        free = here or name not in self._others_portraits()
        face_tile(sheet, box, self._look_of(seat), label, sit if free else None, label, here)

    def _build_cpus(self, sheet: Sheet, box: Box) -> None:
        levels, wide = self.context.capabilities.levels, sheet.box.wide
        height = max(_LEVEL_ROW, box.h / len(Level) - NEAR) if wide else 2.6 * _LEVEL_ROW
        part, cells = self.scroller.lay(sheet, box, len(levels), height)
        for index, cell in cells.items():
            level = levels[index]
            about, row = cell.left(cell.w * 0.27) if wide else cell.top(BUTTON, HAIR)
            title, note = about.top(LINE, 0)
            part.text(words.level_name(level), title, HEADING, sheet.theme.accent)
            part.text(words.level_note(level), note, NOTE, sheet.theme.quiet)
            peers = [character for character in cast() if character.level is level]
            places = row.columns(len(peers), NEAR) if wide else row.rows(len(peers), TIGHT)
            for character, place in zip(peers, places, strict=True):
                self._character(part, place, character)

    def _character(self, sheet: Sheet, box: Box, character: Character) -> None:
        seat = Seat(character.level, portrait=character.id)
        here = self._seat is not None and self._look.character is character
        kind, about = Kind.CHOSEN if here else Kind.PLAIN, in_language(character.about)
        spoken = f"{character.name}, {words.level_name(character.level)}. {about}"
        spoken += f" {words.level_note(character.level)}"
        tile(sheet, box, spoken, partial(self._sit, seat), ("character", character.id), kind)
        face, rest = box.inset(GAP, TIGHT).left(box.h - PAD, NEAR)
        name, note = rest.within(h=_LEVEL_ROW - GAP).top(LINE, 0)
        portrait(sheet, face, self._look_of(seat))
        sheet.text(character.name, name, LABEL, ink(sheet.theme, kind))
        sheet.text(about, note, NOTE, ink(sheet.theme, kind) if here else sheet.theme.quiet)

    @property
    def _look(self) -> Look:
        assert self._index is not None
        return looks(self.setup.seats)[self._index]

    def _look_of(self, seat: Seat) -> Look:
        """In the colour of this seat, or in the first that is free."""
        taken = {look.colour for look in looks(self.setup.seats)}
        colour = self._look.colour if self._seat else min(set(range(len(taken) + 1)) - taken)
        return looks((replace(seat, colour=colour),))[0]

    def _others_portraits(self) -> set[str]:
        seated = enumerate(looks(self.setup.seats))
        others = [look for n, look in seated if n != self._index and not look.character]
        return {name for look in others for name in look.team or (look.portrait,)}

    def _free_portrait(self) -> str:
        """A guest should not be taken for a saved player."""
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
        """A guest who turns out to be a saved player keeps the help that the game gave them."""
        seat = self._seat if self._seat and self._is_guest else Seat()
        self._sit(player.helped(player.shown_in(seat)))

    def _make(self) -> None:
        player = new_player(self.context.players.values())
        self.context.go.open(PlayerPage(self.context, player, self._sit_player))

    def _edit(self, player: Player) -> None:
        index = next((n for n, s in enumerate(self.setup.seats) if s.player == player.id), None)

        def saved(changed: Player) -> None:
            if index is not None and changed.help != player.help:
                self.wish_for(with_seat(self.wish, index, changed.seat()))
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
