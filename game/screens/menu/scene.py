"""The menu."""

from dataclasses import replace
from functools import partial

from game.language import _
from game.screens import brand
from game.screens.context import Context
from game.screens.deck_watch import DeckWatch
from game.screens.menu.art import Cast, draw_mode
from game.screens.menu.players import Faces, continue_tile
from game.screens.page import Page
from game.screens.policy import Part
from game.settings import Scan
from game.ui import preview, words
from game.ui.buttons import Action, Button, Kind, Tile
from game.ui.containers import Adaptive, Column, Container, Row
from game.ui.scales import (
    BADGE,
    BIG_BUTTON,
    CARD,
    GAP,
    HAIR,
    HEADING,
    LARGE,
    LINE,
    NOTE,
    TIGHT,
    TITLE,
    TOUCH,
)
from game.ui.widgets import CENTRE, QUIET, Drawing, Icon, Text, Widget

_TITLE_HEIGHT = 84


class Menu(Page):
    """The title among the characters, the games that one tap starts, the modes, and the rest."""

    music = "menu"
    shows_title = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._cast = Cast(context, self.tweens)
        self._watch = DeckWatch(context)
        if context.settings.scan is Scan.OFF or not context.players:  # a switch starts at the top
            self.controls.focus = "continue" if context.stores.games.unfinished() else "play"

    def content(self) -> Widget:
        self.spoken = self.context.policy.title
        return Column(self._masthead(), self._starts(), self._modes(), self._tools(), gap=GAP)

    def _masthead(self) -> Widget | None:
        policy, everyone, row = self.context.policy, self._cast.characters, self._cast.draw_row
        if self.context.screen.is_lowered:
            return None
        title = Drawing(brand.masthead, policy, False, height=_TITLE_HEIGHT, share=2.2)
        half = len(everyone) // 2
        wide = Row(Drawing(row, everyone[:half]), title, Drawing(row, everyone[half:]), exact=True)
        narrow = Column(title, Drawing(row, everyone, height=TOUCH, grow=1), gap=TIGHT)
        return Adaptive(wide, narrow, grow=1)

    def _starts(self) -> Widget:
        """Return the players' faces, which come first, then Continue and Play."""
        context, saved = self.context, self.context.stores.games.unfinished()
        games = Row(
            continue_tile(context, saved) if saved else None, self._play(lit=not saved), wrap=True
        )
        if not context.players:
            return games
        return Row(Faces(context), games, wrap=True, grow=2)

    def _play(self, lit: bool) -> Widget:
        context, policy, setup = self.context, self.context.policy, self.context.setup
        if context.is_newcomer and setup.first is None and setup.people:
            setup = replace(setup, first=setup.people[0])
        play: Action = partial(context.go.play, setup)
        note = words.game_summary(setup)
        if policy.default_mode not in policy.modes:
            mode = context.modes[policy.main_mode]
            play, note = partial(context.go.new_game, mode.name), mode.title
        shown = context.display_setup
        hand = context.offer.deck(shown.deck).samples(shown)
        row = Row(
            Drawing(preview.samples, hand, context.card_style(shown.deck), width=2 * TOUCH)
            if lit
            else None,
            Column(
                Text(_("Play"), TITLE if lit else LARGE, align=CENTRE),
                Text(note, NOTE, QUIET, CENTRE),
                gap=0,
            ),
            Icon("play", BADGE if lit else LINE),
            gap=TIGHT,
        )
        kind, spoken = Kind.MAIN if lit else Kind.PLAIN, f"{_('Play')}. {note}"
        return Tile(
            row,
            spoken,
            play,
            "play",
            kind,
            (GAP, TIGHT),
            height=BIG_BUTTON + GAP,
            max_width=0.75 * CARD if lit and not context.players else CARD,
        )

    def _modes(self) -> Widget:
        names = self.context.policy.modes
        wide = Row(
            *(self._mode(name, Column) for name in names), exact=True, max_width=len(names) * CARD
        )
        return Adaptive(wide, Column(*(self._mode(name, Row) for name in names)), grow=4)

    def _mode(self, name: str, arranged: type[Row] | type[Column]) -> Widget:
        """Return a mode's tile, with its picture above its words or beside them."""
        mode = self.context.modes[name]
        picture = Drawing(draw_mode, name, mode.icon, height=BIG_BUTTON, grow=1)
        title = Text(mode.title, HEADING, align=CENTRE)
        caption = Column(title, Text(mode.note, NOTE, QUIET, CENTRE), gap=0)
        spoken = f"{mode.title}. {mode.note}"
        if name == self.context.policy.default_mode:
            spoken = f"{_('New game')}. {spoken}"
        face = arranged(
            picture, Container(caption, width=CARD / 3 if arranged is Row else CARD), gap=HAIR
        )
        return Tile(face, spoken, partial(self.context.go.new_game, name), name, pad=TIGHT)

    def _tools(self) -> Widget:
        context, go, policy = self.context, self.context.go, self.context.policy
        tools: list[tuple[str, str, Action]] = []
        if policy.shows(Part.RULES):
            tools.append(
                (_("Rules"), "book", partial(go.rules, context.display_setup, policy.main_mode))
            )
        if policy.may_make_decks:
            tools.append((_("Decks"), "cards", partial(go.choose_deck, context.setup, go.use_deck)))
        if context.stores.history:
            tools.append((_("Records"), "chart", go.records))
        tools += [(link.label, link.icon, link.action) for link in context.menu_links()]
        if policy.shows(Part.SETTINGS):
            tools.append((_("Settings"), "settings", go.settings))
        if context.settings.pin:
            tools.append((_("Lock"), "lock", go.lock))
        if policy.owns_screen:
            tools.append((_("Quit"), "exit", go.quit))
        elif len(policy.languages) > 1:
            tools.append((_("Language"), "globe", partial(go.settings, at_language=True)))
        buttons = [Button(label, action, icon=icon, height=TOUCH) for label, icon, action in tools]
        return Row(*buttons, wrap=True)

    def back(self) -> None:
        """Do nothing: there is nothing behind the menu, and Esc should not quit by accident."""

    def update(self, ms: int) -> None:
        super().update(ms)
        self._watch.update(ms)
