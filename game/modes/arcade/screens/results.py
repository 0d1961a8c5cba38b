"""The end of a run: its score, how each table went, and where it stands on a board."""

from functools import partial

from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR, SETTLE
from game.engine.view import Facing
from game.language import _
from game.modes.arcade import words
from game.modes.arcade.play import daily
from game.modes.arcade.play.run import Run
from game.modes.arcade.play.stages import Course
from game.modes.arcade.records.boards import VisitorBoards, best_runs, visitors_board
from game.modes.arcade.screens.starting import start
from game.modes.arcade.screens.table_scores import build_tables
from game.screens.context import Context
from game.screens.leaderboard import Signing
from game.storage.leaderboard import Score
from game.table.results.choices import NextStep
from game.table.results.page import EndPage
from game.table.results.ribbon import Ribbon
from game.ui.buttons import Kind, button
from game.ui.confetti import LASTS_MS, Confetti
from game.ui.layout import Box
from game.ui.portraits import seat_portrait
from game.ui.scales import (
    BODY,
    BUTTON,
    GAP,
    GIANT,
    HEADLINE,
    LABEL,
    MARGIN,
    PAD,
)
from game.ui.sheet import Sheet
from game.ui.text import Align
from game.ui.words import clock, write_number

_ROLL_MS = 1200


class RunResults(EndPage):
    music = "arcade"

    def __init__(self, context: Context, run: Run, looking_back: bool = False) -> None:
        super().__init__(context, looking_back)
        self._run = run
        self._scores = scores = context.stores.leaderboard
        own = Score(run.score, run.elapsed, game=run.id, day=daily.today())
        ranked = run.ranked and run.score
        self._own = Signing(scores, visitors_board(today=True), own) if scores and ranked else None
        self._place = self._find_place()
        self._boards = VisitorBoards(scores) if scores else None
        self._confetti, self.rolled = Confetti(), 1.0
        self.controls.focus = "main"
        self.ribbon = Ribbon(self, run, _ROLL_MS)
        if self._scores and self._place:
            self.scroller.start_at(self._place - 1)
        if not looking_back:
            self._celebrate()

    def _find_place(self) -> int | None:
        run, history = self._run, self.context.stores.history
        if not (run.ranked and run.score):
            return None
        if self._own:
            return self._own.place
        best = [one.id for one in best_runs(history, run.player, run.course)] if history else []
        return best.index(run.id) + 1 if run.id in best else None

    def _beats_a_best(self) -> bool:
        """A player's first run tops their board however it went."""
        run, history = self._run, self.context.stores.history
        is_first = history and len(best_runs(history, run.player, run.course)) == 1
        return self._place == 1 and not is_first

    def _celebrate(self) -> None:
        won, calm = self._run.won, self.context.settings.reduced_motion
        self.context.audio.play("best" if self._beats_a_best() else "win" if won else "loss")
        if not calm:
            self.rolled = 0
            self.tweens.to(self, _ROLL_MS, ease=SETTLE, rolled=1)
            if won or self._beats_a_best():
                self.tweens.to(self._confetti, LASTS_MS, ease=LINEAR, age=1)

    @property
    def _may_sign(self) -> bool:
        return bool(self._own and self._own.is_open)

    def build(self, sheet: Sheet) -> None:
        page = sheet.box.inset(MARGIN, PAD)
        page = page.within(900, 520) if page.wide else page.within(520, 900)
        choices = self._choices()
        foot, body = page.bottom(BUTTON if page.wide else 2 * BUTTON + GAP, PAD)
        if page.wide:
            boxes = foot.columns(len(choices))
        else:
            main, rest = foot.rows(2)
            boxes = [main, *rest.columns(len(choices) - 1)]
        for index, ((icon, label, action), box) in enumerate(zip(choices, boxes, strict=True)):
            kind, key = (Kind.PLAIN, label) if index else (Kind.MAIN, "main")
            button(sheet, box, label, action, kind=kind, icon=icon, key=key)
        verdict, details = body.split(2, PAD)
        self._build_verdict(sheet, verdict)
        if self._boards:
            self._boards.build(sheet, details, self.scroller, self._own)
        else:
            build_tables(sheet, details, self._run)

    def _choices(self) -> list[NextStep]:
        context, run = self.context, self._run
        deck = context.offer.deck(run.setup.deck).id
        begin = partial(start, context, run.setup.seats[0], deck)
        choices = []
        if self._may_sign:
            choices.append(NextStep("trophy", _("Enter your initials"), self._ask_initials))
        elif run.won and run.course is Course.FULL:
            choices.append(NextStep("endless", _("Endless"), partial(begin, Course.ENDLESS)))
        choices.append(NextStep("again", _("New run"), partial(begin, run.course)))
        return [*choices, *self.ways_out()]

    def _build_verdict(self, sheet: Sheet, box: Box) -> None:
        run, theme = self._run, sheet.theme
        sheet.panel(box)
        rows = box.inset(PAD, GAP).rows((5, 3, 4.4, 1.6, 3), 0)
        face, title, self._score_box, facts, remark = rows
        seat_portrait(sheet, face, run.setup, 0)
        headline = _("You cleared every table!") if run.won else _("Out of hearts")
        sheet.text(headline, title, HEADLINE, align=Align.CENTRE)
        told = words.run_name(run), words.tables(run.cleared), clock(run.elapsed)
        sheet.text(" · ".join(told), facts, BODY, theme.quiet, Align.CENTRE)
        sheet.text(self._remark(), remark, LABEL, theme.accent, Align.CENTRE)
        self.spoken = "\n".join((headline, words.points(run.score), *told, self._remark()))

    def _remark(self) -> str:
        run, said = self._run, []
        if self._own and self._own.refused:
            return _("Please choose other initials.")
        if run.repeat:
            return _("Practice: you have played these cards before.")
        if run.day:
            said.append(_medal_won(run.cleared))
        if run.score == run.course.best_score:
            said.append(_("A perfect score!"))
        elif self._place == 1 and not self._scores:
            said.append(_("Your best run!"))
        elif self._place:
            said.append(_("You are number {place} on the board!").format(place=self._place))
        return " ".join(said) or _("Keep pairs in your head to raise the multiplier.")

    def _ask_initials(self) -> None:
        assert self._own
        self._own.ask(self.context, self.refresh)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        sheet = self.sheet.blank(self._score_box, Facing.BOTTOM)
        score = write_number(round(self._run.score * self.rolled))
        sheet.text(score, sheet.box, GIANT, sheet.theme.accent, Align.CENTRE)
        sheet.draw(canvas, {})
        self._confetti.draw(canvas, self.sheet.size(self.sheet.box))
        self.ribbon.draw(canvas)


def _medal_won(tables: int) -> str:
    if medal := daily.medal_for(tables):
        return f"{words.medal_name(medal)}."
    return _("Three tables win a medal. There is a new run tomorrow.")
