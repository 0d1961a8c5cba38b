"""The pause screen. It covers the cards, so that nobody can study them while the clock stands."""

from functools import partial

from game.engine.intents import Intent, Key
from game.language import _
from game.rules.game import Game
from game.scenes.shared.capabilities import Part
from game.scenes.shared.context import Context
from game.scenes.shared.dialog import Dialog
from game.scenes.shared.page import Page
from game.ui import words
from game.ui.buttons import Action, Kind, button
from game.ui.scales import GAP, HEADLINE, LARGE, PAD, PANEL_RADIUS, SMALL, WIDE
from game.ui.sheet import Sheet
from game.ui.text import Align


class PausePage(Page):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._setup, self._mode, self._faces = game.setup, game.mode, game.faces
        self._about = context.modes[game.mode].summary(game).about
        self._under_way = bool(game.flips)

    def build(self, sheet: Sheet) -> None:
        go = self.context.go
        self.spoken = _("Paused")
        card = sheet.box.inset(PAD).within(470, 372)
        sheet.panel(card, radius=PANEL_RADIUS)
        title, about, resume, upper, lower = card.inset(WIDE, WIDE).rows((52, 48, 62, 54, 54), GAP)
        sheet.text(self.spoken, title, HEADLINE, align=Align.CENTRE)
        kind = self._about or words.game_summary(self._setup)
        summary = " · ".join((kind, *words.house_rules(self._setup)))
        self.spoken += f". {summary}"
        sheet.text(summary, about, SMALL, colour=sheet.theme.quiet, align=Align.CENTRE)
        button(
            sheet,
            resume,
            _("Resume"),
            self.back,
            kind=Kind.MAIN,
            icon="play",
            key="resume",
            style=LARGE,
        )
        capabilities = self.context.capabilities
        others: list[tuple[str, str, Action]] = []
        if capabilities.shows(Part.RULES):
            book = partial(go.rules, self._setup, self._mode, self._faces)
            others.append((_("Rules"), "book", book))
        if capabilities.shows(Part.SETTINGS):
            others.append((_("Settings"), "settings", go.settings))
        others.append((_("New deal"), "again", self._ask_new_deal))
        others.append((capabilities.way_out, "exit", go.leave))
        above = len(others) // 2
        places = [*upper.columns(above, GAP), *lower.columns(len(others) - above, GAP)]
        for (label, icon, action), place in zip(others, places, strict=True):
            button(sheet, place, label, action, icon=icon)

    def _ask_new_deal(self) -> None:
        deal = partial(self.context.go.play, self._setup, None, self._mode)
        if not self._under_way:
            deal()
            return
        if self.context.capabilities.keeps_games:
            text = _("This game is kept in Records, under History.")
        else:
            text = _("This game ends here.")
        answers: dict[str, Action] = {_("Keep playing"): self.back, _("New deal"): deal}
        self.context.go.open(Dialog(self.context, _("Start again with new cards?"), text, answers))

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.PAUSE else intent)
