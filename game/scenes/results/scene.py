"""Standings that count up, and what to do next."""

from functools import partial

from game.engine.canvas import Canvas
from game.engine.intents import Intent, Key, Pointer, Touch
from game.engine.tweens import LINEAR
from game.engine.view import Facing
from game.language import _
from game.play.advice import suggestion
from game.play.par import stars
from game.play.places import places
from game.rules.record import Record
from game.rules.standings import Result, standings
from game.scenes.results import confetti
from game.scenes.results.standings import Score, place_card, standings_rows
from game.scenes.results.verdict import change, verdict
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui import words
from game.ui.buttons import Action, Kind, button
from game.ui.layout import Box
from game.ui.sheet import BODY, FIGURE, SMALL, TITLE, Sheet
from game.ui.table.plan import edge_places
from game.ui.text import Align

_COUNT_MS = 900
# Taps meant for the last cards must not dismiss the results unseen.
_UNSEEN_MS, _STILL_TAPPING_MS = 700, 350
_EDGE = 58


class ResultsPage(Page):
    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(context)
        self.facing = Facing.BOTTOM
        self._record, self._setup = record, record.setup
        self._state = record.replay()[0]
        self._standings = standings(self._state.pairs, record.setup.house.together)
        self._verdict = verdict(record.setup, self._state, self._standings)
        self._marks = self._find_marks()
        self._suggested = None
        if records := context.venue.records:
            sizes = context.decks.sizes(context.decks.of(record.setup))
            recent = records.recent_results(record.setup)
            self._suggested = suggestion(record.setup, recent, sizes, context.venue.levels)
        self._confetti = confetti.Confetti()
        self._deaf_until = _UNSEEN_MS
        self._scored = False
        self._goal = (
            stars(self._state.turns, self._setup) if self._setup.solo else max(self._state.pairs)
        )
        self._counted = 0
        for count in range(1, self._goal + 1):
            self.tweens.after(250 + _COUNT_MS * count // self._goal, self._count)
        self.controls.focus = ("next", 0, Facing.BOTTOM)

    def _find_marks(self) -> list[str]:
        marks = [_("Assisted")] if self._setup.assisted else []
        if self._record.repeat:
            marks.append(_("Played before"))
        if self._setup.solo and (records := self.context.venue.records):
            best = records.is_best(self._record)
            marks += [_("Your fewest turns")] * best.turns + [_("Your best time")] * best.time
        return marks

    def _count(self) -> None:
        self._counted += 1
        self.context.audio.play("count" if self._counted < self._goal else self._verdict.mood)
        cheer = self._verdict.mood is Result.WIN and not self.context.settings.reduced_motion
        if self._counted == self._goal and cheer:
            self.tweens.to(self._confetti, confetti.LASTS_MS, ease=LINEAR, age=1)
        if self._setup.solo:
            self.refresh()

    def build(self, sheet: Sheet) -> None:
        scores = (
            f"{words.seat_name(self._setup, entry.seat)}: {words.pairs(entry.pairs)}."
            for entry in self._standings
        )
        self.spoken = " ".join((self._verdict.headline, self._verdict.remark, *scores))
        self._scores: list[Score] = []
        if self.context.settings.tabletop:
            self._build_round(sheet)
            return
        page = sheet.box.inset(16, 12)
        rows = 3 if self._setup.solo else min(len(self._standings), 4 if page.wide else 8)
        page = page.within(780, 322 + rows * 54) if page.wide else page.within(520, 420 + rows * 58)
        head, body = page.top(96, 6)
        foot, body = body.bottom(54 if page.wide else 116, 12)
        facts, body = body.bottom(58, 10)
        self._build_verdict(sheet, head)
        if self._setup.solo:
            self._build_stars(sheet, body)
        else:
            self._scores = standings_rows(sheet, body, self._setup, self._standings)
        self._build_facts(sheet, facts)
        self._build_next(sheet, foot, page.wide, Facing.BOTTOM)

    def _build_round(self, sheet: Sheet) -> None:
        spots, taken = edge_places(sheet.box, _EDGE), places(self._setup.seats)
        for entry in self._standings:
            part = sheet.turned(*spots[taken[entry.seat]])
            self._scores.append(place_card(part, self._setup, entry))
        far, near = sheet.box.inset(_EDGE + 16).within(700, 480).rows(2, 10)
        for box, facing in ((near, Facing.BOTTOM), (far, Facing.TOP)):
            half = sheet.turned(box, facing)
            half.panel(half.box)
            wide = sheet.box.wide
            foot, rest = half.box.inset(10, 8).bottom(46 if wide else 100, 4)
            facts, head = rest.bottom(22 if wide else 44, 0)
            self._build_verdict(half, head)
            deal = _("Deal {number}").format(number=self._record.number)
            line = (words.clock(self._record.elapsed), words.turns(self._state.turns), deal)
            half.text(" · ".join(line), facts, SMALL, half.theme.quiet, Align.CENTRE)
            self._build_next(half, foot, wide, facing)

    def _build_verdict(self, sheet: Sheet, box: Box) -> None:
        headline, remark = box.rows((2, 1), 0)
        colour = sheet.theme.accent if self._verdict.mood is Result.WIN else sheet.theme.text
        sheet.text(self._verdict.headline, headline, TITLE._replace(size=50), colour, Align.CENTRE)
        text = " · ".join((self._verdict.remark.rstrip("." if self._marks else ""), *self._marks))
        sheet.text(text, remark, BODY._replace(least=12), sheet.theme.quiet, Align.CENTRE)

    def _build_stars(self, sheet: Sheet, box: Box) -> None:
        sheet.panel(box)
        for index, place in enumerate(box.inset(14).within(400, 128).columns((4, 5, 4))):
            won = index < self._counted
            sheet.icon("star", place, sheet.theme.accent if won else sheet.theme.raised)

    def _build_facts(self, sheet: Sheet, box: Box) -> None:
        facts = {
            _("Time"): words.clock(self._record.elapsed),
            _("Turns"): str(self._state.turns),
            _("Deal number"): str(self._record.number),
        }
        for (name, value), place in zip(facts.items(), box.columns(3, 10), strict=True):
            sheet.panel(place, sheet.theme.panel + "90", radius=12)
            upper, lower = place.inset(6, 4).rows((3, 2), 0)
            sheet.text(value, upper, FIGURE._replace(size=23), align=Align.CENTRE)
            sheet.text(name, lower, SMALL._replace(size=14.5), sheet.theme.quiet, Align.CENTRE)

    def _build_next(self, sheet: Sheet, box: Box, one_row: bool, facing: Facing) -> None:
        go, board, record = self.context.go, self.context.venue.high_scores, self._record
        choices: list[tuple[str, Action]] = [(_("Play again"), partial(go.play, self._setup))]
        if self._suggested:
            choices.append((change(self._setup, self._suggested), self._take_suggestion))
        if board and self._setup.solo:
            choices.insert(int(self._scored), (_("High scores"), self._open_scores))
        choices += [(_("Review"), partial(go.review, record)), (_("Menu"), go.menu)]
        if one_row:
            boxes = box.columns(len(choices), 10)
        else:
            first, others = box.rows(2)
            boxes = [first, *others.columns(len(choices) - 1)]
        for index, ((label, action), place) in enumerate(zip(choices, boxes, strict=True)):
            kind = Kind.PLAIN if index else Kind.MAIN
            button(sheet, place, label, action, kind=kind, key=("next", index, facing))

    def _take_suggestion(self) -> None:
        assert self._suggested
        self.context.change(setup=self._suggested)
        self.context.go.play(self._suggested)

    def _open_scores(self) -> None:
        self.context.go.high_scores(self._record)
        self._scored = True

    def back(self) -> None:
        self.context.go.menu()

    def handle(self, intent: Intent) -> None:
        now = self.tweens.now
        if now >= self._deaf_until:
            super().handle(intent)
        elif intent in (Key.CONFIRM, Key.SPACE) or (
            isinstance(intent, Pointer) and intent.touch is Touch.PRESS
        ):
            self._deaf_until = max(self._deaf_until, now + _STILL_TAPPING_MS)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for score in self._scores:
            score.draw(canvas, self._counted if self._counted < self._goal else None)
        self._confetti.draw(canvas, self.sheet.size(self.sheet.box))
