"""An Arcade run at the table, in its host's place."""

from functools import partial

from game.engine.canvas import Canvas
from game.language import _
from game.modes.arcade import keeping, words
from game.modes.arcade.keeping import Found
from game.modes.arcade.play.cues import Asked, Awaited, Decided
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.play.director import RunDirector
from game.modes.arcade.records.boards import name_of, top_scores
from game.modes.arcade.rules.run import Run
from game.modes.arcade.screens.choosing import DecisionPage, HoldingsPage
from game.modes.arcade.screens.dashboard import Dashboard, ScoreToBeat
from game.modes.arcade.screens.gauges import RunGauges
from game.modes.arcade.screens.lessons import Teacher
from game.modes.arcade.screens.pause import RunPausePage
from game.modes.arcade.screens.place import Place
from game.modes.arcade.screens.plan import plan_run
from game.modes.arcade.screens.results import RunResults
from game.modes.arcade.screens.speech import RunSpeech
from game.screens.context import Context
from game.table import cues
from game.table.director import Phase
from game.table.layout import Pattern
from game.table.scene import TableScene
from game.table.view import TableView
from game.ui.buttons import BareTile
from game.ui.scales import TIGHT
from game.ui.sheet import Sheet
from game.ui.table_plan import Printed
from game.ui.widgets import Space

_LONGEST_WRITE_MS = 500  # a disk that is stuck must not stop the game


class RunScene(TableScene):
    """A run being played. A flip is shown only once it is on the disk, so no kill can undo it."""

    room = 540
    music = "arcade"
    has_backdrop = True
    director: RunDirector

    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context, run.setup)
        hosts = run.progress.hosts
        self.place = Place(context, hosts[-1] if hosts else keeping.home_host(context, run.player))
        teacher, targets = _teacher(context, run), _targets(context, run)
        self._dashboard: Dashboard = Dashboard(
            run, lambda: self.view.board, self.tweens, teacher, targets
        )
        gauges = RunGauges(self._dashboard, self.tweens, context.audio)
        self.view = TableView(run.setup, None, (), gauges, self.tweens, context.audio)
        self._unshown: list[cues.Cue] = []
        self._held_ms = 0
        self.director = RunDirector(
            run,
            lambda: context.settings,
            lambda run: deal_next(
                run.progress, keeping.decks_for(context, run), self._dashboard.space
            ),
            self._unshown.append,
            partial(keeping.save, context),
            lambda: context.voice.busy,
        )
        self.set_table(self.view, RunSpeech(self.view, self.director, teacher, context))

    @property
    def caught_up(self) -> bool:
        """Whether all that has happened is being shown."""
        return not self._unshown

    @property
    def tune(self) -> str:
        return self.place.host if self.director.progress.hosts else "arcade"

    def build(self, sheet: Sheet) -> None:
        settings, layout = self.context.settings, self.view.layout
        sheet.theme = self.place.theme
        self.place.arrange(sheet.rect(sheet.box))
        plan = plan_run(sheet.box, settings.captions)
        in_lines = layout and layout.pattern is Pattern.GRID
        printed = Printed.TOP_AND_LEFT if settings.coordinates and in_lines else Printed.NOWHERE
        style, calm = self.place.card_style(self.view.deck), settings.reduced_motion
        self._dashboard.arrange(sheet, plan, calm)
        self.view.arrange(sheet, printed.inside(plan.cards.inset(TIGHT)), style, calm, printed)
        self.build_cards(sheet)
        if self.director.phase is not Phase.DEALING:
            self.prepaints += self.view.play_prepaints()
        pause, book = plan.tools.columns(2, TIGHT)
        self.build_pause(sheet, pause)
        self.build_rules(sheet, book)
        if self.director.progress.charms:
            BareTile(Space(), _("Your charms"), self._show_holdings, "charms").place(
                sheet, plan.charms
            )

    def show(self) -> None:
        super().show()
        run = self.director.record
        self.context.voice.say(f"{words.run_name(run)}. {words.points(run.score)}", interrupt=True)
        keys = _(
            "Type a place to turn its card. F4 tells the score, F6 the open cards and F7 the "
            "unseen ones."
        )
        self.context.voice.explain("run", keys)

    def back(self) -> None:
        if not self.director.finished:
            self.context.go.open(RunPausePage(self.context, self.director.record, self.place.host))

    def save(self) -> None:
        keeping.save(self.context, self.director.record)

    def advance(self, ms: int) -> None:
        self.stale |= self.place.advance(ms)
        if self.caught_up:
            super().advance(ms)
        if self.caught_up:
            return
        self._held_ms += ms
        if self.context.stores.games.written or self._held_ms > _LONGEST_WRITE_MS:
            self._held_ms = 0
            while self._unshown:
                self.follow(self._unshown.pop(0))

    def follow(self, cue: cues.Cue, table: int = 0) -> None:
        super().follow(cue)
        match cue:
            case Asked() if self.setup.people:
                self.context.go.open(
                    DecisionPage(self.context, self.director, self.place, self.back)
                )
            case Decided(progress) if progress.hosts[-1] != self.place.host:
                self.place = Place(self.context, progress.hosts[-1])
                self.refresh()
            case Awaited(now) if now.stage.gentle and self._is_first_card:
                # A child who cannot read the first lesson is shown what to do.
                self.view.follow(cues.Hinted(slot=0, plainness=cues.PLAINEST, any_card=True))
            case cues.Ended():
                self.context.go.only(RunResults(self.context, self.director.record))

    @property
    def _is_first_card(self) -> bool:
        progress = self.director.progress
        return not (progress.cleared or progress.flips)

    def draw(self, canvas: Canvas) -> None:
        self.place.draw(canvas)
        super().draw(canvas)

    def _show_holdings(self) -> None:
        self.context.go.open(HoldingsPage(self.context, self.director.progress, self.place))


def _teacher(context: Context, run: Run) -> Teacher:
    def learnt(lesson: str) -> None:
        if run.setup.people:
            keeping.collect(context, run.player, Found.LESSON, [lesson])

    return Teacher(keeping.found(context, run.player, Found.LESSON), learnt)


def _targets(context: Context, run: Run) -> list[ScoreToBeat]:
    """The scores of other runs on this run's board."""
    board = keeping.board_for(run)
    others = (
        (score for score in top_scores(context, board) if score.game != run.id) if board else ()
    )
    return [ScoreToBeat(name_of(context, score), score.points) for score in others]
