"""The menu."""

from functools import partial
from math import ceil

from game.engine.canvas import Canvas
from game.language import _
from game.screens import brand
from game.screens.context import Context
from game.screens.deck_watch import DeckWatch
from game.screens.menu.fan import Fan
from game.screens.menu.modes import mode_tiles
from game.screens.menu.portraits import continue_button, own_games, own_games_height
from game.screens.page import Page
from game.screens.policy import Part
from game.ui import words
from game.ui.buttons import Action, Kind, button
from game.ui.layout import Box
from game.ui.scales import GAP, HAIR, LARGE, MARGIN, TIGHT, TOUCH, WIDE
from game.ui.sheet import Sheet
from game.ui.text import Align


class Menu(Page):
    music = "menu"
    shows_title = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._fan = Fan(self.tweens)
        self.controls.focus = "continue" if context.stores.games.unfinished() else "play"
        self._watch = DeckWatch(context)

    def build(self, sheet: Sheet) -> None:
        context, policy = self.context, self.context.policy
        page = sheet.box.inset(WIDE, MARGIN)
        if page.wide:
            choices, show = page.within(940, 520).right(300, WIDE)
        else:
            choices, show = page.within(520, 900).bottom(380, TIGHT)
        if not context.screen.is_lowered:
            title, show = show.top(100, HAIR)
            brand.title(sheet, title, policy)
        motto, hand = show.top(40, 0)
        sheet.text(
            context.modes[policy.main_mode].note,
            motto,
            colour=sheet.theme.quiet,
            align=Align.CENTRE,
        )
        if policy.logo and not context.screen.is_lowered:
            place, hand = hand.top(hand.h * 0.3)
            brand.logo(sheet, place, policy)
        if context.players:
            row, hand = hand.inset(0, GAP).bottom(own_games_height(hand, context), TIGHT)
            own_games(sheet, row, context)
        style = context.card_style(context.display_setup.deck)
        calm = context.settings.reduced_motion
        self.prepaints += self._fan.arrange(sheet.rect(hand), style, calm)
        self._build_choices(sheet, choices.within(w=400))
        self.spoken = policy.title

    def _build_choices(self, sheet: Sheet, column: Box) -> None:
        context, go, policy = self.context, self.context.go, self.context.policy
        setup = context.setup
        saved = context.stores.games.unfinished()
        others: list[tuple[str, str, Action]] = []
        if policy.shows(Part.RULES):
            rules = partial(go.rules, context.display_setup, policy.main_mode)
            others.append((_("Rules"), "book", rules))
        if context.stores.history:
            others.append((_("Records"), "chart", go.records))
        others += [(link.label, link.icon, link.action) for link in context.menu_links()]
        if policy.shows(Part.SETTINGS):
            others.append((_("Settings"), "settings", go.settings))
        if policy.owns_screen:
            others.append((_("Quit"), "exit", go.quit))
        elif len(policy.languages) > 1:
            others.append((_("Language"), "globe", partial(go.settings, at_language=True)))

        classic = policy.default_mode in policy.modes
        modes = policy.other_modes
        heights = [84] * bool(saved) + [70] + [52] * classic + [56] * bool(modes)
        heights += [TOUCH + 4] * max(2, ceil(len(others) / 2))
        rows = column.within(h=sum(heights) + 10 * len(heights)).rows(heights, GAP)
        if saved:
            continue_button(sheet, rows.pop(0), context, saved)
        kind, note = Kind.PLAIN if saved else Kind.MAIN, words.game_summary(setup)
        play: Action = partial(go.play, setup)
        if not classic:
            play, note = partial(go.new_game, modes[0]), context.modes[modes[0]].title
        button(
            sheet,
            rows.pop(0),
            _("Play"),
            play,
            kind=kind,
            icon="play",
            note=note,
            key="play",
            style=LARGE,
        )
        if classic:
            button(
                sheet,
                rows.pop(0),
                _("New game"),
                go.new_game,
                icon=context.default_mode.icon,
                style=LARGE,
            )
        if modes:
            mode_tiles(sheet, rows.pop(0), context, modes)
        places = [box for row in rows for box in row.columns(2, GAP)]
        for (label, icon, action), box in zip(others, places, strict=False):
            button(sheet, box, label, action, icon=icon)

    def back(self) -> None:
        """There is nothing behind the menu, and Esc should not quit by accident."""

    def draw(self, canvas: Canvas) -> None:
        self._fan.draw(canvas)
        super().draw(canvas)

    def update(self, ms: int) -> None:
        super().update(ms)
        self._watch.update(ms)
