"""One player's own page. Nothing is kept until Save."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.decks.skipping import Reason
from game.engine.background import BackgroundTask
from game.language import _, in_language
from game.players.achievements import Prize
from game.players.looks import Look, player_look
from game.players.player import Player, name_after
from game.players.portraits import drawn_portraits, portrait_names
from game.scenes.setup.player.help import access_rows, help_rows
from game.scenes.shared.context import Context
from game.scenes.shared.dialog import Dialog, confirm_forgetting
from game.scenes.shared.files.chooser import FileChooser, Wanted
from game.scenes.shared.header import header_corner
from game.scenes.shared.keyboard import NAME, Keyboard
from game.scenes.shared.page import Page
from game.scenes.shared.rewards import rewards
from game.text.cleaning import legible
from game.text.writing import isolated
from game.themes import INK, SEAT_COLOURS
from game.ui.buttons import Kind, button, icon_button, picture_button, tile
from game.ui.choices import options
from game.ui.layout import Box
from game.ui.portraits import portrait
from game.ui.scales import BIG_BUTTON, BUTTON, GAP, HAIR, LARGE, NEAR, TIGHT, TOUCH
from game.ui.sheet import Sheet

_COLUMNS = 4


class PlayerPage(Page):
    """`done` is called once the page has closed. A `guest` lasts for the game, and is not saved."""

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

    def build(self, sheet: Sheet) -> None:
        known = self.player.id in self.context.players
        title = _("Guest") if self._guest else self.player.name if known else _("New player")
        body = self.header(sheet, title)
        if known:
            corner = header_corner(body)
            icon_button(sheet, corner, "bin", _("Delete player"), self._ask_delete, "delete")
        if sheet.box.wide:
            side, body = body.left(body.w * 0.3)
            foot, side = side.bottom(BUTTON)
        else:
            foot, body = body.bottom(BUTTON)
            side, body = body.top(170)
        self._build_card(sheet, side)
        tabs, body = body.top(TOUCH)
        names = {False: _("Portrait"), True: _("Help") if self._guest else _("Help and access")}
        options(sheet, tabs.columns(2, NEAR), "tab", names, self._helping, self._show)
        if self._helping:
            self._build_help(sheet, body)
        else:
            colours, body = body.bottom(BUTTON)
            self._build_portraits(sheet, body)
            self._build_colours(sheet, colours)
        label = _("Done") if self._guest else _("Save")
        save = None if self.loading else self._save
        button(sheet, foot, label, save, kind=Kind.MAIN, icon="check", key="done", style=LARGE)

    def _build_card(self, sheet: Sheet, box: Box) -> None:
        """A name typed at home makes a saved player, so only a kiosk's guests may have one."""
        buttons, capabilities = [], self.context.capabilities
        if capabilities.types_names and not (self._guest and capabilities.roster):
            buttons.append((self.player.name or _("Name"), "pencil", self._ask_name, "name"))
        if not self._guest:
            label = _("Looking…") if self.loading else _("Use a photo")
            buttons.append((label, "camera", self._ask_photo, "photo"))
        sheet.panel(box)
        box, height = box.inset(GAP), len(buttons) * (BUTTON + NEAR)
        column, face = box.bottom(height) if sheet.box.wide else box.right(height and box.w * 0.58)
        portrait(sheet, face, player_look(self.player))
        places = column.within(h=height).rows(len(buttons), NEAR)
        for (label, icon, action, key), place in zip(buttons, places, strict=True):
            spoken = f"{_('Name')}: {self.player.name}" if key == "name" else label
            note = _("Name") if key == "name" and self.player.name else ""
            button(sheet, place, label, action, icon=icon, key=key, note=note, spoken=spoken)

    def _build_portraits(self, sheet: Sheet, box: Box) -> None:
        earned = rewards(self.context, Prize.PORTRAIT, self.player.id)
        offered = [*portrait_names(), *(reward.id for reward in earned if earned[reward])]
        names, colour = drawn_portraits(), player_look(self.player).colour
        cells = box.cells(_COLUMNS, -(-len(offered) // _COLUMNS), TIGHT)
        for name, cell in zip(offered, cells, strict=False):
            kind = Kind.CHOSEN if name == self.player.portrait else Kind.PLAIN
            choose = partial(self._choose_portrait, name)
            tile(sheet, cell, in_language(names[name]), choose, ("portrait", name), kind)
            portrait(sheet, cell.inset(TIGHT), Look(colour, name))

    def _build_colours(self, sheet: Sheet, box: Box) -> None:
        names = (
            *(_("Yellow"), _("Blue"), _("Red"), _("Green")),
            *(_("Purple"), _("Orange"), _("Turquoise"), _("Pink")),
        )
        for colour, cell in enumerate(box.columns(len(SEAT_COLOURS), TIGHT)):
            chosen = colour == player_look(self.player).colour
            spoken = _("{option}, chosen").format(option=names[colour]) if chosen else names[colour]
            choose = partial(self._change, replace(self.player, colour=colour))
            picture_button(sheet, cell, spoken, choose, ("colour", colour))
            side = min(cell.w, cell.h) - (0 if chosen else GAP)
            disc, fill = cell.within(side, side), SEAT_COLOURS[colour]
            sheet.panel(disc, fill, sheet.theme.text if chosen else fill, side / 2 - 1, HAIR)
            if chosen:
                sheet.icon("check", disc.inset(side / 4), INK)

    def _build_help(self, sheet: Sheet, box: Box) -> None:
        rows = help_rows(self.player, self._change)
        if not self._guest:
            rows += access_rows(self.player, self._change)
        part, cells = self.scroller.lay(sheet, box, len(rows), BIG_BUTTON - TIGHT)
        for index, cell in cells.items():
            rows[index](part, cell)

    def _show(self, helping: bool) -> None:
        self._helping = helping

    def _change(self, player: Player) -> None:
        self.player = player

    def _choose_portrait(self, portrait: str) -> None:
        """A name that came from the portrait follows it."""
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
        from game.scenes.setup.player.photo import portrait_from  # Pillow is slow to load

        self._reading = paths[0], BackgroundTask(partial(portrait_from, paths[0]))
        self.refresh()

    def update(self, ms: int) -> None:
        super().update(ms)
        if not (self._reading and self._reading[1].done):
            return
        (path, made), self._reading = self._reading, None
        if isinstance(outcome := made.result or Reason.UNREADABLE, Reason):
            text = f"{isolated(legible(path.name))}: {outcome.clause()}."
            title = _("That photo cannot be used")
            self.context.go.open(Dialog(self.context, title, text, {_("Back"): None}))
        else:
            self.player = replace(self.player, portrait=outcome)
            self.refresh()

    def _save(self) -> None:
        roster = self.context.capabilities.roster
        if roster and not self._guest:
            roster.save(self.player)
        self.back()
        self._done(self.player)

    def _ask_delete(self) -> None:
        confirm_forgetting(self.context, self.context.players[self.player.id], self.back)
