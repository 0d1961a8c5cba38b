"""An Arcade run at the table: its layout, and what is said of points and hearts."""

from functools import partial

from game.engine.intents import Question
from game.language import _
from game.modes.arcade import words
from game.modes.arcade.play.cues import Announced, Awaited, Cleared, Dealt, Scored
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.play.director import RunDirector
from game.modes.arcade.play.run import Run
from game.modes.arcade.play.table import Flip, Outcome, Table
from game.modes.arcade.screens.gauges import RunGauges, plan_run
from game.modes.arcade.screens.results import RunResults
from game.modes.arcade.screens.starting import decks_for, save
from game.screens.context import Context
from game.table import cues
from game.table.director import Phase
from game.table.layout import Pattern
from game.table.scene import TableScene
from game.table.speech import CardSpeech
from game.table.view import TableView
from game.ui.scales import PAD, TOUCH
from game.ui.sheet import Sheet
from game.ui.table_plan import Printed
from game.ui.words import cards

_LONGEST_WRITE_MS = 500  # a disk that is stuck must not stop the game


class RunScene(TableScene):
    """A run being played. A flip is shown only once it is on the disk, so no kill can undo it."""

    tune = "arcade"
    director: RunDirector

    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context, run.setup)
        self._gauges = RunGauges(run, self.tweens, context.audio)
        self.view = TableView(run.setup, None, (), self._gauges, self.tweens, context.audio)
        self._unshown: list[cues.Cue] = []
        self._held_ms = 0
        self.director = RunDirector(
            run,
            lambda: context.settings,
            lambda run: deal_next(run, decks_for(context, run), self._gauges.space),
            self._unshown.append,
            partial(save, context),
            lambda: context.voice.busy,
        )
        self.set_table(self.view, RunSpeech(self.view, self.director, context))

    @property
    def caught_up(self) -> bool:
        """Whether all that has happened is being shown."""
        return not self._unshown

    def build(self, sheet: Sheet) -> None:
        settings, layout = self.context.settings, self.view.layout
        plan = plan_run(sheet.box.inset(PAD), sheet.box.wide, True, settings.captions)
        in_lines = layout and layout.pattern is Pattern.GRID
        printed = Printed.TOP_AND_LEFT if settings.coordinates and in_lines else Printed.NOWHERE
        style, calm = self.context.card_style(self.view.deck), settings.reduced_motion
        self._gauges.arrange(sheet, plan, style, calm)
        self.view.arrange(sheet, printed.inside(plan.cards), style, calm, printed)
        self.build_cards(sheet)
        if self.director.phase is not Phase.DEALING:
            self.prepaints += self.view.play_prepaints()
        assert plan.tools
        pause, book = plan.tools.within(h=TOUCH).columns(2)
        self.build_pause(sheet, pause)
        self.build_rules(sheet, book)

    def show(self) -> None:
        super().show()
        run = self.director.record
        self.context.voice.say(f"{words.run_name(run)}. {words.points(run.score)}", interrupt=True)
        keys = _(
            "Type a place to turn its card. F4 tells the score, F6 the open cards and F7 the "
            "unseen ones."
        )
        self.context.voice.explain("run", keys)

    def save(self) -> None:
        save(self.context, self.director.record)

    def advance(self, ms: int) -> None:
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
        if isinstance(cue, cues.Ended):
            self.context.go.only(RunResults(self.context, self.director.record))


class RunSpeech(CardSpeech):
    """Adds each table's twists, the points, the hearts and the multiplier."""

    def __init__(self, view: TableView, director: RunDirector, context: Context) -> None:
        super().__init__(view, context)
        self._director = director
        self._table: Table | None = None  # as it was last shown
        self._advice = ""

    def follow(self, cue: cues.Cue) -> None:
        super().follow(cue)
        match cue:
            case Announced(stage):
                self.say(words.size(stage))
                for twist in stage.twists:
                    self.say(f"{words.twist_name(twist)}. {words.twist_rule(twist)}")
            case Dealt(table):
                self._table = table
                self.say(f"{words.table_name(table.stage)}. {words.hearts(table.hearts)}")
                self.say(self.describe_layout())
                self._say_cards(self._view.open, news=True)
            case Scored(flip, table):
                self._announce_outcome(flip, table)
                self._table = table
            case Awaited(table):
                self._table = table
                if table.stage.number == 1 and (advice := words.advice(table)) != self._advice:
                    self._advice = advice
                    self.say(advice)
            case Cleared(heart_back=heart_back):
                self.say(_("Table cleared!"))
                if heart_back:
                    self.say(_("You get a heart back."))

    def answer(self, question: Question) -> None:
        table = self._table
        if not table or (question is Question.GRID and not self._view.layout):
            return
        if question is Question.SCORE:
            run = self._director.record
            told = words.points(run.score), words.hearts(run.hearts), _multiplier(table)
            self.reply(". ".join(told))
        elif question is Question.PAIRS_LEFT:
            self.reply(f"{cards(len(table.left))}. {words.advice(table)}")
        else:
            super().answer(question)
        if question is Question.GRID and table.unseen:
            unseen = ", ".join(map(self.place, sorted(table.unseen, key=self._view.place_of)))
            self.say(_("Not yet seen: {places}").format(places=unseen))

    def _announce_outcome(self, flip: Flip, table: Table) -> None:
        announce = self._voice.announce
        if flip.outcome is Outcome.MATCH:
            announce(f"{_('A match!')} {words.points(flip.points)}")
        elif flip.cost_heart:
            hearts = words.hearts(table.hearts)
            announce(f"{_('You had seen that card. It costs a heart.')} {hearts}")
        elif flip.outcome is Outcome.MISS:
            announce(_("No match."))
        if self._table and table.multiplier != self._table.multiplier:
            announce(_multiplier(table))


def _multiplier(table: Table) -> str:
    return f"{_('Multiplier')} {table.multiplier}"
