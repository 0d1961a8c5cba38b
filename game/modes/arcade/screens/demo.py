"""A CPU plays a short run, for a kiosk's attract mode."""

from game.engine.canvas import Canvas
from game.modes.arcade.play import cues
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.play.director import Director
from game.modes.arcade.play.run import new_run
from game.modes.arcade.play.stages import Course
from game.modes.arcade.screens.plan import plan_run
from game.modes.arcade.screens.starting import decks_for
from game.modes.arcade.screens.view import RunView
from game.rules.dealing import random_deal_number
from game.rules.setup import Level, Seat
from game.scenes.shared.context import Context
from game.scenes.shared.demo import Showing
from game.settings import Settings
from game.ui.layout import Box
from game.ui.sheet import Prepaint, Sheet


class RunDemo:
    def __init__(self, context: Context, showing: Showing) -> None:
        self._context, self._ended = context, showing.ended
        run = new_run(Seat(Level.HARD), showing.deck, random_deal_number(), Course.SHORT)
        self.view = RunView(
            run,
            lambda deck: context.card_style(deck, context.settings.tabletop),
            showing.tweens,
            None,
        )
        self.director = Director(
            run,
            Settings,  # not the visitors' own, under which a miss may be held for long
            lambda run: deal_next(run, decks_for(context, run), self.view.space),
            self._follow,
        )
        self.prepaints: list[Prepaint] = []

    def arrange(self, sheet: Sheet, box: Box) -> None:
        self.view.arrange(sheet, plan_run(box, sheet.box.wide, False, False), calm=False)

    def advance(self, ms: int) -> None:
        self.director.advance(ms)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, {})

    def _follow(self, cue: cues.Cue) -> None:
        self.view.follow(cue)
        if isinstance(cue, cues.Laid):
            self.prepaints += self.view.prepaints()
        elif isinstance(cue, cues.Ended):
            self._ended()
