"""The end of a run: its score, the charms that made it, and what it has earned."""

from functools import partial

from game.engine.canvas import Canvas
from game.language import _
from game.modes.arcade import keeping, words
from game.modes.arcade.records.boards import VisitorBoards, name_of, top_scores
from game.modes.arcade.rules import daily, turns
from game.modes.arcade.rules.daily import Medal
from game.modes.arcade.rules.route import VISIT, Difficulty
from game.modes.arcade.rules.run import Run
from game.modes.arcade.rules.table import Charm
from game.modes.arcade.screens import art
from game.modes.arcade.screens.place import WIDTH, Place, PlacePage, panes
from game.modes.arcade.screens.victory import ROLL_MS, Victory
from game.players.characters import Expression
from game.screens.context import Context
from game.screens.leaderboard import Signing
from game.storage.leaderboard import Score
from game.table.results.awards import Awards
from game.table.results.page import EndPage, NextStep
from game.ui.buttons import Button, MainButton
from game.ui.containers import Aligned, Column, Container, Panel, Row, Scroll
from game.ui.scales import (
    BADGE,
    BIG_BUTTON,
    BUTTON,
    COUNT,
    GAP,
    HAIR,
    LABEL,
    NOTE,
    SMALL,
    TIGHT,
    TITLE,
)
from game.ui.widgets import ACCENT, CENTRE, END, QUIET, START, Drawing, Text, Widget
from game.ui.words import clock, write_number

_MOST_HOSTS = 5  # that are shown, the latest
_UPRIGHT = 820  # the height of the panes, which has room for an award


class RunResults(PlacePage, EndPage):
    def __init__(self, context: Context, run: Run, looking_back: bool = False) -> None:
        super().__init__(context, looking_back)
        self._run, hosts = run, run.progress.hosts
        self.place = Place(context, hosts[-1] if hosts else keeping.home_host(context, run.player))
        board, signed = keeping.board_for(run), context.stores.leaderboard
        scores = top_scores(context, board) if board else []
        self._others = [score for score in scores if score.game != run.id]
        own = Score(run.score, run.elapsed, game=run.id, day=daily.today())
        self._signing = Signing(signed, board, own) if signed and board and run.score else None
        self._boards = VisitorBoards(context, self._signing) if signed and board else None
        self._victory = Victory(self, run.score)
        self.controls.focus = "main"
        self.awards = Awards(self, run, ROLL_MS)
        if self._signing and self._signing.place:
            self.scroller.start_at(self._signing.place - 1)
        if not looking_back:
            sound = "best" if self._is_new_best else "runwon" if run.won else "runlost"
            self._victory.play(sound, celebrates=run.won or self._is_new_best)

    @property
    def _is_new_best(self) -> bool:
        """A first run tops its board however it went, so that does not count."""
        return bool(self._others) and self._run.score > self._others[0].points

    @property
    def _medal(self) -> Medal | None:
        run, history = self._run, self.context.stores.history
        first = history.first_tries.of(run.player).get(run.day) if history and run.day else None
        return Medal(first.medal) if first and first.game == run.id and first.medal else None

    def content(self) -> Widget:
        if self._boards:
            details = self._boards.content()
        else:
            details = Panel(Column(*self._details(), gap=GAP), grow=1)
        main, *others = self._choices()
        buttons = Row(
            MainButton(main.label, main.action, main.icon, "main"),
            *(Button(one.label, one.action, icon=one.icon) for one in others),
            wrap=True,
        )
        has_details = self._boards or not self._run.by_earlier_rules
        if awards := self.awards.panel():
            details = Column(awards, Scroll(details), share=1.3, grow=2)
        body = panes(self._verdict(), details if has_details else None, upright_height=_UPRIGHT)
        return Column(body, buttons, max_width=WIDTH)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._victory.draw_confetti(canvas)

    def _choices(self) -> list[NextStep]:
        context, run = self.context, self._run
        choices = [NextStep("again", _("New run"), partial(keeping.start_like, context, run))]
        harder = [one for one in keeping.open_levels(context, run.player) if one > run.difficulty]
        if self._signing and self._signing.is_open:
            sign = partial(self._signing.ask, context, self.refresh)
            choices.insert(0, NextStep("trophy", _("Enter your initials"), sign))
        elif run.won and harder and run.difficulty and not run.by_earlier_rules:
            start = partial(keeping.start_like, context, run, harder[0])
            choices.insert(0, NextStep("up", words.level_name(harder[0]), start))
        return [*choices, *self.ways_out()]

    def _verdict(self) -> Widget:
        run, medal = self._run, self._medal
        if medal:
            picture = self._victory.trophy("medals", medal.name.lower())
        elif run.won or self._is_new_best:
            picture = self._victory.trophy()
        else:
            mood = Expression.WINNING if run.progress.hearts else Expression.SORRY
            picture = Drawing(
                art.lay_host, self.place.host, mood, height=72, grow=1, max_height=180
            )
        headline = words.ending(run)
        facts = words.run_name(run), words.tables(run.progress.cleared), clock(run.elapsed)
        remarks = [words.medal_name(medal)] if medal else []
        remark = " · ".join(filter(None, (*remarks, self._remark())))
        self.spoken = "\n".join((headline, words.points(run.score), *facts, remark))
        lines = Column(
            picture,
            Text(headline, TITLE, align=CENTRE),
            self._victory.score(),
            Text(remark, LABEL, ACCENT, CENTRE),
            Text(" · ".join(facts), SMALL, QUIET, CENTRE),
            gap=TIGHT,
        )
        return Panel(lines)

    def _remark(self) -> str:
        """Where the score stands. A place is named only where it was won from someone else."""
        run, signing = self._run, self._signing
        if signing and signing.refused:
            return _("Please choose other initials.")
        if run.by_earlier_rules:
            return _("Played by the earlier rules")
        if run.repeat:
            return _("Practice: you have played these cards before.")
        if self._is_new_best:
            return _("A new best!")
        if signing and signing.place:
            return _("You are number {place} on the board!").format(place=signing.place)
        own = [score.points for score in self._others if score.player == run.player]
        if own and run.score > max(own) and not signing:
            return _("Your best run!")
        ahead = [score for score in self._others if score.points >= run.score]
        if not ahead:
            return (
                _("The first score on the board!") if keeping.board_for(run) and run.score else ""
            )
        text, gap = _("{points} behind {name}"), words.points(ahead[-1].points - run.score)
        if ahead[-1].player == run.player and not signing:
            return _("{points} short of your best").format(
                points=words.points(max(own) - run.score)
            )
        return text.format(points=gap, name=name_of(self.context, ahead[-1]))

    def _details(self) -> list[Widget | None]:
        """The hosts who were visited, the charms that were held, and the run's high points."""
        progress = self._run.progress
        visits = [self._visit(index) for index in range(len(progress.hosts))][-_MOST_HOSTS:]
        charms = [_held(charm, progress.earned_by(charm.id)) for charm in progress.charms]
        targets = _figure(_("Targets reached"), str(sum(t.on_target for t in progress.done)))
        figures = (
            Row(
                _figure(_("Best pair"), write_number(max(t.best_pair for t in progress.tables))),
                _figure(_("Best combo"), f"×{max(t.best_combo for t in progress.tables)}"),
                None if self._run.difficulty is Difficulty.GENTLE else targets,
            )
            if progress.tables
            else None
        )
        return [
            Row(*visits, grow=1, max_height=130),
            Row(*charms, gap=HAIR, grow=1) if charms else None,
            figures,
        ]

    def _visit(self, index: int) -> Widget:
        """A host, with what their tables scored and a trophy if they were beaten."""
        host = self._run.progress.hosts[index]
        tables = [t for t in self._run.progress.tables if (t.stage.number - 1) // VISIT == index]
        beaten = any(table.duel_won for table in tables)
        face = Drawing(art.lay_host, host, Expression.LOSING if beaten else Expression.CALM)
        trophy = Aligned(art.picture("marks", "trophy", BADGE), END, END) if beaten else None
        points = write_number(sum(turns.tally(table).total for table in tables))
        picture = Container(face, trophy, height=BUTTON, max_width=96, max_height=96, grow=1)
        return Column(picture, Text(points, LABEL, align=CENTRE, lines=1), gap=0)


def _held(charm: Charm, earned: int) -> Widget:
    badge = Drawing(art.lay_charm, charm.id, height=BIG_BUTTON)
    name = Text(charm.words().name, NOTE, QUIET, CENTRE, lines=2)
    points = Text(f"+{write_number(earned)}" if earned else "", NOTE, ACCENT, CENTRE, lines=1)
    return Column(badge, name, points, gap=0, align=START, width=BIG_BUTTON + TIGHT)


def _figure(name: str, value: str) -> Widget:
    return Column(
        Text(value, COUNT, ACCENT, CENTRE, lines=1), Text(name, NOTE, QUIET, CENTRE), gap=0
    )
