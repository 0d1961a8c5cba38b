"""The pause screen. It covers the cards, so that nobody can study them while the clock stands."""

from functools import partial
from typing import NamedTuple

from game.engine.intents import Intent, Key
from game.language import _
from game.players.seating import for_those_left
from game.rules.game import Game
from game.screens.context import Context
from game.screens.dialog import Dialog
from game.screens.page import Page
from game.screens.policy import Part
from game.screens.who import WhoPage
from game.ui import words
from game.ui.buttons import Action, Button, MainButton
from game.ui.containers import Row
from game.ui.scales import BIG_BUTTON, HEADLINE, SMALL
from game.ui.widgets import CENTRE, QUIET, Text, Widget


class Restart(NamedTuple):
    """How another game is started in place of the one that is paused."""

    label: str
    question: str
    action: Action


class PausePage(Page):
    """The pause menu."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game = game
        self._setup, self._mode, self._faces = game.setup, game.mode, game.faces
        self._about = context.modes[game.mode].summary(game).about
        self._under_way = bool(game.flips)

    def restart(self) -> Restart:
        game = self._game
        deal = partial(self.context.go.play, for_those_left(game), None, game.mode)
        return Restart(_("New deal"), _("Start again with new cards?"), deal)

    def content(self) -> Widget:
        go, policy = self.context.go, self.context.policy
        kind = self._about or words.game_summary(self._setup)
        summary = " · ".join((kind, *words.house_rules(self._setup)))
        self.spoken = f"{_('Paused')}. {summary}"
        others = []
        if policy.shows(Part.RULES):
            book = partial(go.rules, self._setup, self._mode, self._faces)
            others.append(Button(_("Rules"), book, icon="book"))
        if policy.shows(Part.SETTINGS) and not go.is_locked:
            others.append(Button(_("Settings"), go.settings, icon="settings"))
        others.append(Button(self.restart().label, self._ask_to_restart, icon="again"))
        others.append(Button(policy.way_out, self._ask_who_leaves, icon="exit"))
        half = len(others) // 2
        return self.card(
            Text(_("Paused"), HEADLINE, align=CENTRE),
            Text(summary, SMALL, QUIET, CENTRE),
            MainButton(_("Resume"), self.back, "play", "resume", height=BIG_BUTTON),
            Row(*others[:half], wrap=True),
            Row(*others[half:], wrap=True),
        )

    def _ask_who_leaves(self) -> None:
        """At a kiosk's tabletop, the others may be strangers who want to play on."""
        context, game = self.context, self._game
        if context.policy.keeps_games or not context.settings.tabletop or len(game.present) < 2:
            context.go.leave()
            return
        question, note = _("Who is leaving?"), _("The others play on.")
        context.go.open(WhoPage(context, question, note, game.setup, game.present, self._leave))

    def _leave(self, seats: set[int]) -> None:
        if len(seats) > 1:
            self.context.go.leave()
        else:
            self.context.go.resume(self._game.left_by(*seats))

    def _ask_to_restart(self) -> None:
        label, question, deal = self.restart()
        if not self._under_way:
            deal()
            return
        if self.context.policy.keeps_games:
            text = _("This game is kept in Records, under History.")
        else:
            text = _("This game ends here.")
        answers: dict[str, Action] = {_("Keep playing"): self.back, label: deal}
        self.context.go.open(Dialog(self.context, question, text, answers))

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.PAUSE else intent)
