"""What the classic game adds to set-up."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from game.language import _
from game.modes.classic.play.presets import Preset, with_own_help
from game.modes.classic.screens.house_rules import HousePage
from game.players.looks import looks
from game.players.seating import with_seat
from game.rules.setup import Setup
from game.screens.context import Context
from game.screens.policy import Part
from game.screens.setup.draft import DraftPage, SetupRules
from game.screens.who import WhoPage
from game.ui import preview, words
from game.ui.buttons import Button, Tile, chosen_if
from game.ui.containers import Row
from game.ui.portraits import Portrait
from game.ui.scales import (
    BADGE,
    BUTTON,
    HAIR,
    LABEL,
    NEAR,
    TIGHT,
    TOUCH,
)
from game.ui.widgets import CENTRE, Drawing, Icon, Text, Widget

_LONGEST_NAME = 120  # a preset's name wraps at this width


class ClassicRules(SetupRules):
    """The classic game's set-up: any game fits, and there are presets and house rules."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = _("New game")

    def above(self, page: DraftPage) -> Widget:
        return Row(*map(_Presets(page).tile, Preset), gap=NEAR, wrap=True)

    def on_table(self, setup: Setup) -> Widget:
        grid, style = self.grid(setup, setup.cards), self.context.card_style(setup.deck)
        return Drawing(preview.dealt, grid, style)

    def beside_start(self, page: DraftPage) -> Widget | None:
        if not self.context.policy.shows(Part.HOUSE_RULES):
            return None
        note = _rules_note(page.setup)
        if page.draft.number is not None:
            note += " · " + _("Deal {number}").format(number=page.draft.number)
        return Button(_("House rules"), lambda: self.context.go.open(HousePage(page)), note=note)


class _Presets:
    """The tiles that each set up a whole game."""

    def __init__(self, page: DraftPage) -> None:
        self._page, self.context = page, page.context

    def tile(self, preset: Preset) -> Widget:
        name = {
            Preset.CLASSIC: _("Classic"),
            Preset.CHILDREN: _("Young children"),
            Preset.RELAXED: _("Relaxed"),
            Preset.SOLO: _("Solo"),
        }[preset]
        context, setup = self.context, self._page.setup
        helped = [index for index in setup.people if setup.seats[index].head_start]
        made = context.offer.playable(self._made(preset, setup, helped))
        if preset is Preset.SOLO:
            picture: Widget = Portrait(looks(made.seats)[0], width=TOUCH)
        elif preset is Preset.RELAXED:
            picture = Icon("cup", BADGE)
        else:
            hand, style = context.offer.deck(made.deck).samples(made), context.card_style(made.deck)
            picture = Drawing(preview.samples, hand, style, width=BUTTON, height=TOUCH)
        label = Text(name, LABEL, align=CENTRE, max_width=_LONGEST_NAME)
        kind = chosen_if(_unplaced(made) == _unplaced(setup))
        choose = partial(self._choose_preset, preset)
        return Tile(Row(picture, label, gap=HAIR), name, choose, ("preset", preset), kind, TIGHT)

    def _choose_preset(self, preset: Preset) -> None:
        wish = self._whole_table()
        children = with_own_help(wish, self.context.players)
        if preset is Preset.CHILDREN and len(wish.people) > 1 and not children:
            note = _("The child starts, and gets a head start and hints.")
            apply = partial(self._apply, preset)
            page = WhoPage(self.context, _("Who is the child?"), note, wish, wish.people, apply)
            self.context.go.open(page)
        else:
            self._apply(preset, children)

    def _apply(self, preset: Preset, children: Collection[int]) -> None:
        wish = self._whole_table()
        waiting = wish.seats if preset is Preset.SOLO and wish.people else ()
        wish = self._made(preset, wish, children)
        self._page.draft = replace(self._page.draft, wish=wish, waiting=waiting)
        self._page.refresh()

    def _made(self, preset: Preset, setup: Setup, children: Collection[int]) -> Setup:
        made = preset.apply(setup, self.context.players, children)
        return replace(made, deck=setup.deck) if self._keeps_deck(preset) else made

    def _keeps_deck(self, preset: Preset) -> bool:
        """Whether a preset keeps the deck. One left from an earlier game may not suit a child."""
        if self._page.draft.deck_chosen:
            return True
        deck = self.context.offer.deck(self._page.wish.deck)
        came_with_preset = any(deck.id == other.deck for other in Preset)
        return not came_with_preset and (preset is not Preset.CHILDREN or deck.is_all_pictures)

    def _whole_table(self) -> Setup:
        """Return the wish, with any people who made way for Solo back in their seats."""
        wish, roster = self._page.wish, self.context.stores.roster
        if not (wish.solo and self._page.draft.waiting):
            return wish
        table, alone = replace(wish, seats=self._page.draft.waiting), wish.seats[0]
        own = (n for n in table.people if alone.player and table.seats[n].player == alone.player)
        table = with_seat(table, next(own, table.people[0]), alone)
        return roster.current(table) if roster else table


def _rules_note(setup: Setup) -> str:
    changed = words.house_rules(setup)
    if setup.rules.hide_clock:
        changed.append(_("No clock"))
    if len(changed) > 1:
        return _("Changed")
    return changed[0] if changed else _("Standard")


def _unplaced(setup: Setup) -> Setup:
    return replace(setup, seats=tuple(replace(seat, place=None) for seat in setup.seats))
