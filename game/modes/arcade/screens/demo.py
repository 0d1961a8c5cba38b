"""A CPU plays a one-visit run, for a kiosk's attract mode."""

from game.engine.canvas import Canvas
from game.modes.arcade.keeping import decks_for
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.play.director import RunDirector
from game.modes.arcade.rules.route import HOSTS, Course
from game.modes.arcade.rules.run import new_run
from game.modes.arcade.screens.dashboard import Dashboard
from game.modes.arcade.screens.gauges import RunGauges
from game.modes.arcade.screens.place import Place
from game.modes.arcade.screens.plan import plan_run
from game.rules.dealing import random_deal_number
from game.rules.setup import Level, Seat
from game.screens.context import Context
from game.settings import Settings
from game.table.demo import Demo, DemoRequest
from game.table.view import TableView
from game.ui.layout import Box
from game.ui.scales import TIGHT
from game.ui.sheet import Sheet


class RunDemo(Demo):
    def __init__(self, context: Context, request: DemoRequest) -> None:
        super().__init__(context, request)
        number = random_deal_number()
        run = new_run(Seat(Level.HARD), request.deck, number, Course.SHORT, beaten=tuple(HOSTS))
        run = run.with_choice(number % 2)
        self._place = Place(context, run.progress.hosts[0])
        self._dashboard: Dashboard = Dashboard(run, lambda: self.view.board, request.tweens)
        gauges = RunGauges(self._dashboard, request.tweens, audio=None)
        self.view = TableView(run.setup, None, (), gauges, request.tweens, audio=None)
        self.director = RunDirector(
            run,
            Settings,  # not the visitors' own, under which a miss may be held for long
            lambda run: deal_next(run.progress, decks_for(context, run), self._dashboard.space),
            self._follow,
        )

    def draw(self, canvas: Canvas) -> None:
        self._place.draw(canvas)
        super().draw(canvas)

    def _lay_out(self, sheet: Sheet, box: Box) -> None:
        sheet = sheet.empty()
        sheet.theme = self._place.theme
        self._place.arrange(sheet.rect(box))
        plan = plan_run(box, captions=False)
        style = self._place.card_style(self.view.deck, self._context.settings.tabletop)
        self._dashboard.arrange(sheet, plan, calm=False)
        self.view.arrange(sheet, plan.cards.inset(TIGHT), style, calm=False)
