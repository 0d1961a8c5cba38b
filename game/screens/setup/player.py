"""One player's own page. Nothing is kept until Save."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

from game.colours import Colour
from game.decks.skipping import Reason
from game.engine.background import BackgroundTask
from game.language import _, in_language
from game.players.access import applies
from game.players.achievements import Prize
from game.players.looks import Look, player_look
from game.players.player import Player, name_after
from game.players.portraits import drawn_portraits, portrait_names
from game.screens.access_settings import access_row
from game.screens.context import Context
from game.screens.dialog import confirm_forgetting, tell
from game.screens.files.chooser import FileChooser, Wanted
from game.screens.keyboard import NAME, Keyboard
from game.screens.page import Page
from game.screens.rewards import rewards
from game.text.cleaning import legible
from game.text.writing import isolated
from game.themes import INK, SEAT_COLOURS
from game.ui.buttons import (
    BareTile,
    Button,
    IconButton,
    MainButton,
    Tile,
    chosen_if,
)
from game.ui.containers import Adaptive, Column, Panel, Row, Tiles
from game.ui.forms import Form, Tabs, Toggle
from game.ui.layout import Box
from game.ui.portraits import Portrait
from game.ui.scales import BIG_BUTTON, BUTTON, GAP, HAIR, TIGHT
from game.ui.sheet import Sheet
from game.ui.widgets import Drawing, Widget

_COLUMNS = 4
_SIDE = 240  # the width of the player's card, beside the tabs


class PlayerPage(Page):
    """Edits a player, and gives them to `done` once it has closed. A `guest` is not saved."""

    def __init__(
        self,
        context: Context,
        player: Player,
        done: Callable[[Player], object],
        guest: bool = False,
    ) -> None:
        super().__init__(context)
        self.player, self._done, self._guest = player, done, guest
        self._others = [one for one in context.players.values() if one.id != player.id]
        self._helping = False
        self._reading: tuple[Path, BackgroundTask[str | Reason]] | None = None
        self.controls.focus = "done"

    @property
    def loading(self) -> bool:
        return self._reading is not None

    def content(self) -> Widget:
        known = self.player.id in self.context.players
        title = _("Guest") if self._guest else self.player.name if known else _("New player")
        delete = IconButton("bin", _("Delete player"), self._ask_delete, "delete")
        names = {False: _("Portrait"), True: _("Help") if self._guest else _("Help and access")}
        tabs = Tabs(
            names, self._helping, self._show, self._help() if self._helping else self._looks()
        )
        label = _("Done") if self._guest else _("Save")
        save = MainButton(label, None if self.loading else self._save, "check", "done")
        face = Portrait(player_look(self.player), height=BIG_BUTTON, grow=1)
        buttons = self._name_and_photo()
        side = Column(Panel(Column(face, *buttons), GAP), save, width=_SIDE)
        top = Panel(Row(face, Column(*buttons) if buttons else None), GAP, grow=0)
        body = Adaptive(Row(side, tabs), Column(top, tabs, save))
        return self.titled(title, body, corner=delete if known else None)

    def _name_and_photo(self) -> list[Widget]:
        """Return the buttons under the portrait. Only in a kiosk may a guest have a name."""
        buttons: list[Widget] = []
        policy, name = self.context.policy, self.player.name
        if policy.types_names and not (self._guest and self.context.stores.roster):
            label, note = (name, _("Name")) if name else (_("Name"), "")
            spoken = f"{_('Name')}: {name}"
            ask = self._ask_name
            buttons.append(Button(label, ask, icon="pencil", key="name", note=note, spoken=spoken))
        if not self._guest:
            label = _("Looking…") if self.loading else _("Use a photo")
            buttons.append(Button(label, self._ask_photo, icon="camera", key="photo"))
        return buttons

    def _looks(self) -> Widget:
        earned = rewards(self.context, Prize.PORTRAIT, self.player.id)
        offered = [*portrait_names(), *(reward.id for reward in earned if earned[reward])]
        portraits = Tiles(offered, self._portrait, columns=_COLUMNS, gap=TIGHT, grow=1)
        return Column(portraits, Row(*map(self._colour, range(len(SEAT_COLOURS))), gap=TIGHT))

    def _portrait(self, name: str) -> Widget:
        face = Portrait(Look(player_look(self.player).colour, name), height=BUTTON)
        spoken, choose = in_language(drawn_portraits()[name]), partial(self._choose_portrait, name)
        kind = chosen_if(name == self.player.portrait)
        return Tile(face, spoken, choose, ("portrait", name), kind, pad=TIGHT)

    def _colour(self, colour: int) -> Widget:
        name = (
            *(_("Yellow"), _("Blue"), _("Red"), _("Green")),
            *(_("Purple"), _("Orange"), _("Turquoise"), _("Pink")),
        )[colour]
        chosen = colour == player_look(self.player).colour
        spoken = _("{option}, chosen").format(option=name) if chosen else name
        choose = partial(self._change, replace(self.player, colour=colour))
        disc = Drawing(_swatch, SEAT_COLOURS[colour], chosen, height=BUTTON)
        return BareTile(disc, spoken, choose, ("colour", colour))

    def _help(self) -> Widget:
        player = self.player
        rows: list[Widget] = [
            Toggle(
                _("Head start"),
                player.head_start,
                lambda on: self._change(replace(player, head_start=on)),
                _("Other players’ cards are shown larger, and for longer."),
            ),
            Toggle(
                _("Hints"),
                player.hints,
                lambda on: self._change(replace(player, hints=on)),
                _("After a moment, a ring marks the partner if it has been seen."),
            ),
        ]
        for name, value in asdict(player.access).items():
            if applies(name, player.access) and not self._guest:
                rows.append(access_row(name, value, partial(self._set_access, name)))
        return Form(*rows)

    def _set_access(self, name: str, value: Any) -> None:
        self.player = replace(self.player, access=replace(self.player.access, **{name: value}))

    def _show(self, helping: bool) -> None:
        self._helping = helping
        self.scroller.rewind()

    def _change(self, player: Player) -> None:
        self.player = player

    def _choose_portrait(self, portrait: str) -> None:
        """Change the portrait, and the name too if it came from the portrait."""
        player = self.player
        if not self._guest and player.name == name_after(player.portrait, self._others):
            player = replace(player, name=name_after(portrait, self._others))
        self.player = replace(player, portrait=portrait)

    def _ask_name(self) -> None:
        typed = self.player.name
        if typed == name_after(self.player.portrait, self._others):
            typed = ""
        self.context.go.open(Keyboard(self.context, _("Name"), NAME, typed, self._name))

    def _name(self, name: str) -> None:
        if not (name or self._guest):
            name = name_after(self.player.portrait, self._others)
        self.player = replace(self.player, name=name)
        self.refresh()

    def _ask_photo(self) -> None:
        chooser = FileChooser(self.context, Wanted.PICTURE, _("Use a photo"), self._use_photo)
        self.context.go.open(chooser)

    def _use_photo(self, paths: Sequence[Path]) -> None:
        from game.screens.setup.photo import portrait_from  # Pillow is slow to load

        self._reading = paths[0], BackgroundTask(partial(portrait_from, paths[0]))
        self.refresh()

    def update(self, ms: int) -> None:
        super().update(ms)
        if not (self._reading and self._reading[1].done):
            return
        (path, made), self._reading = self._reading, None
        if isinstance(outcome := made.result or Reason.UNREADABLE, Reason):
            text = f"{isolated(legible(path.name))}: {outcome.clause()}."
            tell(self.context, _("That photo cannot be used"), text)
        else:
            self.player = replace(self.player, portrait=outcome)
            self.refresh()

    def _save(self) -> None:
        roster = self.context.stores.roster
        if roster and not self._guest:
            roster.save(self.player)
        self.back()
        self._done(self.player)

    def _ask_delete(self) -> None:
        confirm_forgetting(self.context, self.context.players[self.player.id], self.back)


def _swatch(sheet: Sheet, box: Box, fill: Colour, chosen: bool) -> None:
    side = min(box.w, box.h) - (0 if chosen else GAP)
    disc = box.within(side, side)
    sheet.panel(disc, fill, sheet.theme.text if chosen else fill, side / 2 - 1, HAIR)
    if chosen:
        sheet.icon("check", disc.inset(side / 4), INK)
