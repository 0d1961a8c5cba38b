"""A CPU plays a short run, for a kiosk's attract mode."""

from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.play.director import RunDirector
from game.modes.arcade.play.run import new_run
from game.modes.arcade.play.stages import Course
from game.modes.arcade.screens.gauges import RunGauges, plan_run
from game.modes.arcade.screens.starting import decks_for
from game.rules.dealing import random_deal_number
from game.rules.setup import Level, Seat
from game.screens.context import Context
from game.settings import Settings
from game.table.demo import Demo, DemoRequest
from game.table.view import TableView
from game.ui.layout import Box
from game.ui.sheet import Sheet


class RunDemo(Demo):
    def __init__(self, context: Context, request: DemoRequest) -> None:
        super().__init__(context, request)
        run = new_run(Seat(Level.HARD), request.deck, random_deal_number(), Course.SHORT)
        self._gauges = RunGauges(run, request.tweens, audio=None)
        self.view = TableView(run.setup, None, (), self._gauges, request.tweens, audio=None)
        self.director = RunDirector(
            run,
            Settings,  # not the visitors' own, under which a miss may be held for long
            lambda run: deal_next(run, decks_for(context, run), self._gauges.space),
            self._follow,
        )

    def _lay_out(self, sheet: Sheet, box: Box) -> None:
        plan = plan_run(box, sheet.box.wide, tools=False, captions=False)
        style = self._context.card_style(self.view.deck, self._context.settings.tabletop)
        self._gauges.arrange(sheet, plan, style, calm=False)
        self.view.arrange(sheet, plan.cards, style, calm=False)
