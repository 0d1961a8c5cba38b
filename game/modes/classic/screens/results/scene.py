"""Standings that count up, and what to do next."""

from dataclasses import dataclass
from functools import partial

from game.analysis.advice import suggestion
from game.analysis.par import stars
from game.engine.canvas import Canvas
from game.engine.intents import Intent, Key, Pointer, Touch
from game.engine.tweens import LINEAR, SPRING
from game.engine.view import Facing
from game.language import _
from game.modes.classic.screens.results.standings import CountingScore, rows, standing
from game.modes.classic.screens.results.verdict import change, marks, next_star, verdict
from game.modes.classic.screens.results.won_pairs import WonPairs
from game.play.places import places
from game.rules.events import Outcome
from game.rules.record import Record
from game.rules.standings import Result, standings
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui import confetti, shapes, words
from game.ui.buttons import Action, Kind, button
from game.ui.layout import Box
from game.ui.scales import (
    BODY,
    BUTTON,
    COUNT,
    GAP,
    HAIR,
    HEADLINE,
    MARGIN,
    NEAR,
    NOTE,
    PAD,
    SMALL,
    TIGHT,
)
from game.ui.sheet import Sheet
from game.ui.table.plan import edge_places
from game.ui.text import Align

_PAUSE_MS, _COUNT_MS = 350, 900
# Taps meant for the last cards must not dismiss the results unseen.
_UNSEEN_MS, _STILL_TAPPING_MS = 700, 350
_EDGE = 58


@dataclass(eq=False)
class _Star:
    grown: float = 0


class ResultsPage(Page):
    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(context)
        self.facing = Facing.BOTTOM
        self._record, self._setup = record, record.setup
        self._state, seen = record.replay()
        self._taken = [flip for flip in seen if flip.outcome is Outcome.PAIR]
        self._shared = not record.setup.contest
        self._standings = standings(self._state.pairs, record.setup.rules.together)
        self._verdict = verdict(record.setup, self._state, self._standings)
        self._marks = marks(record, context.capabilities.history)
        self._suggested = None
        if history := context.capabilities.history:
            sizes = context.offer.sizes(context.offer.deck(record.setup.deck))
            recent = history.statistics(record.mode).recent_results(record.setup)
            self._suggested = suggestion(record.setup, recent, sizes, context.capabilities.levels)
        self._confetti = confetti.Confetti()
        self._deaf_until = _UNSEEN_MS
        self.controls.focus = ("next", 0, Facing.BOTTOM)
        self._start_counting()

    def _start_counting(self) -> None:
        self._goal = len(self._taken) if self._shared else max(self._state.pairs)
        self._counted = 0
        for count in range(1, self._goal + 1):
            self.tweens.after(_PAUSE_MS + _COUNT_MS * count // self._goal, self._count)
        earned = stars(self._state.turns, self._setup) if self._setup.solo else 0
        self._stars = [_Star() for _star in range(earned)]
        ms = 0 if self.context.settings.reduced_motion else 320
        for index, star in enumerate(self._stars):
            self.tweens.to(star, ms, ease=SPRING, delay=_PAUSE_MS + index * 300, grown=1)

    def _count(self) -> None:
        self._counted += 1
        self.context.audio.play("count" if self._counted < self._goal else self._verdict.mood)
        cheer = self._verdict.mood is Result.WIN and not self.context.settings.reduced_motion
        if self._counted == self._goal and cheer:
            self.tweens.to(self._confetti, confetti.LASTS_MS, ease=LINEAR, age=1)

    def build(self, sheet: Sheet) -> None:
        board = self.context.capabilities.high_scores
        self._place = board.open_place(self._record) if board else None
        scores = (
            f"{words.seat_name(self._setup, entry.seat)}: {words.pairs(entry.pairs)}."
            for entry in self._standings
        )
        self.spoken = " ".join((self._verdict.headline, self._verdict.remark, *scores))
        self._scores: list[CountingScore] = []
        self._won_pairs: list[WonPairs] = []
        self._star_boxes: list[Box] = []
        if self.context.settings.tabletop:
            self._build_round(sheet)
            return
        page, count = sheet.box.inset(MARGIN, PAD), 3 if self._shared else len(self._standings)
        page = (
            page.within(860, 330 + count * 70) if page.wide else page.within(520, 420 + count * 84)
        )
        head, body = page.top(96, NEAR)
        foot, body = body.bottom(54 if page.wide else 116, GAP)
        facts, body = body.bottom(BUTTON, GAP)
        self._build_verdict(sheet, head)
        if self._shared:
            self._build_shared(sheet, body)
        else:
            self._build_contest(sheet, body)
        self._build_facts(sheet, facts)
        self._build_next(sheet, foot, page.wide, Facing.BOTTOM)
        self.prepaints += [
            chore for won_pairs in self._won_pairs for chore in won_pairs.prepaints()
        ]

    def _build_contest(self, sheet: Sheet, box: Box) -> None:
        style = self.context.card_style(self._setup.deck)
        for entry, row in zip(
            self._standings, rows(box, len(self._standings), sheet.box.wide), strict=False
        ):
            score, spare = standing(sheet, row, self._setup, entry, 140)
            won = [flip.card for flip in self._taken if flip.seat == entry.seat]
            self._scores.append(score)
            self._won_pairs.append(WonPairs(sheet, spare, won, self._goal, style))

    def _build_shared(self, sheet: Sheet, box: Box) -> None:
        sheet.panel(box)
        upper, note, lower = box.inset(MARGIN, PAD).rows((7, 2, 6), TIGHT)
        if self._setup.solo:
            self._star_boxes = upper.within(upper.h * 3.4, 130).columns(3, TIGHT)
            for place in self._star_boxes:
                sheet.icon("star", place, sheet.theme.raised)
            goal = next_star(self._setup, self._state.turns)
            sheet.text(goal, note, SMALL, sheet.theme.quiet, Align.CENTRE)
        else:
            count = len(self._setup.seats)
            for seat, place in enumerate(upper.within(72 * count, 64).columns(count)):
                sheet.badge(seat, place)
        won, style = [flip.card for flip in self._taken], self.context.card_style(self._setup.deck)
        lower = lower.within(w=lower.h * 0.78 * len(won))
        self._won_pairs.append(WonPairs(sheet, lower, won, len(won), style))

    def _build_round(self, sheet: Sheet) -> None:
        spots, taken = edge_places(sheet.box, _EDGE), places(self._setup.seats)
        for entry in self._standings:
            part = sheet.turned(*spots[taken[entry.seat]])
            self._scores.append(standing(part, part.box, self._setup, entry, part.box.w)[0])
        far, near = sheet.box.inset(_EDGE + 16).within(700, 480).rows(2, GAP)
        for box, facing in ((near, Facing.BOTTOM), (far, Facing.TOP)):
            half, wide = sheet.turned(box, facing), sheet.box.wide
            half.panel(half.box)
            foot, rest = half.box.inset(GAP, GAP).bottom(46 if wide else 100, TIGHT)
            facts, head = rest.bottom(22 if wide else 44, 0)
            self._build_verdict(half, head)
            deal = _("Deal {number}").format(number=self._record.number)
            line = (words.clock(self._record.elapsed), words.turns(self._state.turns), deal)
            half.text(" · ".join(line), facts, SMALL, half.theme.quiet, Align.CENTRE)
            self._build_next(half, foot, wide, facing)

    def _build_verdict(self, sheet: Sheet, box: Box) -> None:
        upper, lower = box.rows((2, 1), 0)
        headline = _("New high score!") if self._place else self._verdict.headline
        colour = sheet.theme.accent if self._verdict.mood is Result.WIN else sheet.theme.text
        sheet.text(headline, upper, HEADLINE, colour, Align.CENTRE)
        text = " · ".join((self._verdict.remark.rstrip("." if self._marks else ""), *self._marks))
        sheet.text(text, lower, BODY, sheet.theme.quiet, Align.CENTRE)

    def _build_facts(self, sheet: Sheet, box: Box) -> None:
        facts = {
            _("Time"): words.clock(self._record.elapsed),
            _("Turns"): str(self._state.turns),
            _("Deal number"): str(self._record.number),
        }
        for (name, value), place in zip(facts.items(), box.within(w=560).columns(3), strict=True):
            upper, lower = place.inset(NEAR, HAIR).rows((3, 2), 0)
            sheet.text(value, upper, COUNT, align=Align.CENTRE)
            sheet.text(name, lower, NOTE, sheet.theme.quiet, Align.CENTRE)

    def _build_next(self, sheet: Sheet, box: Box, one_row: bool, facing: Facing) -> None:
        go, record = self.context.go, self._record
        choices: list[tuple[str, Action]] = [(_("Play again"), partial(go.play, self._setup))]
        if self._suggested:
            choices.append((change(self._setup, self._suggested), self._take_suggestion))
        if self._place:
            choices.insert(0, (_("Enter your initials"), partial(go.high_scores, record)))
        elif self.context.capabilities.high_scores and self._setup.solo:
            choices.append((_("High scores"), partial(go.high_scores, record)))
        choices += [(_("Review"), partial(go.review, record)), (_("Menu"), go.menu)]
        if one_row:
            boxes = box.columns(len(choices), GAP)
        else:
            first, others = box.rows(2)
            boxes = [first, *others.columns(len(choices) - 1)]
        for index, ((label, action), place) in enumerate(zip(choices, boxes, strict=True)):
            kind = Kind.PLAIN if index else Kind.MAIN
            button(sheet, place, label, action, kind=kind, key=("next", index, facing))

    def _take_suggestion(self) -> None:
        assert self._suggested
        self.context.capabilities.store.save_setup(self._suggested)
        self.context.go.play(self._suggested)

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
        sheet = self.sheet
        for score in self._scores:
            score.draw(canvas, self._counted)
        for won_pairs in self._won_pairs:
            canvas.items += won_pairs.items(self._counted)
        for star, box in zip(self._stars, self._star_boxes, strict=False):
            if star.grown > 0:
                gold = shapes.icon("star", min(sheet.size(box)), sheet.theme.accent)
                canvas.centre(shapes.scaled(gold, star.grown), sheet.rect(box).center)
        self._confetti.draw(canvas, sheet.size(sheet.box))
