"""The celebration at the end of a game: first the count, then the verdict."""

from functools import partial

from game.analysis.advice import suggestion
from game.analysis.missed import missed_pairs
from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR
from game.engine.view import Facing
from game.language import _
from game.modes.classic.screens.results import verdict
from game.modes.classic.screens.results.details import DetailsPage
from game.modes.classic.screens.results.ending import Ending
from game.modes.classic.screens.results.seats import Seats
from game.play.places import places
from game.rules.record import Record
from game.rules.setup import PLAYING_CARDS
from game.rules.standings import Result
from game.scenes.pairs import PairsPage
from game.scenes.shared.capabilities import Part
from game.scenes.shared.context import Context
from game.scenes.shared.results.choices import Choice, choices_height, lay_choices
from game.scenes.shared.results.page import EndPage, seat_boxes
from game.scenes.shared.results.ribbon import Ribbon
from game.scenes.shared.results.show import POP_MS, Show
from game.ui import confetti
from game.ui.layout import Box
from game.ui.scales import BODY, GAP, HEADLINE, NEAR, PAD, TIGHT
from game.ui.sheet import Sheet
from game.ui.table.plan import edge_places
from game.ui.text import Align

_HEAD, _EDGE = 82, 76


class ResultsPage(EndPage):
    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(context)
        self._record, self._setup = record, record.setup
        self._round_table = context.settings.tabletop and not record.setup.solo
        if self._round_table or not context.settings.tabletop:
            self.facing = Facing.BOTTOM
        self._ending = Ending(record, context.capabilities.history)
        self._suggested = None
        if history := context.capabilities.history:
            sizes = context.offer.sizes(context.offer.deck(record.setup.deck))
            recent = history.statistics(record.mode).recent_results(record.setup)
            self._suggested = suggestion(record.setup, recent, sizes, context.capabilities.levels)
        self._confetti = confetti.Confetti()
        self.controls.focus = ("trophy" if self._has_high_score else "again", Facing.BOTTOM)
        self._age = 0.0
        self.ribbon = Ribbon(self, record, self._ending.verdict_at, self._round_table)
        self._schedule()

    @property
    def _has_high_score(self) -> bool:
        board = self.context.capabilities.high_scores
        return bool(board and board.open_place(self._record))

    def _schedule(self) -> None:
        ending, length = self._ending, self._ending.praise_at + POP_MS
        self.tweens.to(self, length, ease=LINEAR, _age=length)
        is_best = any(ending.bests) or self._has_high_score
        sounds = {ending.count_at(n + 1): "count" for n in range(ending.most_pairs)}
        sounds |= {ending.star_at(n + 1): "star" for n in range(ending.stars)}
        sounds[ending.verdict_at] = "best" if is_best else ending.verdict.mood
        for ms, name in sounds.items():
            self.tweens.after(ms, partial(self.context.audio.play, name))
        if ending.verdict.mood is Result.WIN and not self.context.settings.reduced_motion:
            lasts, delay = confetti.LASTS_MS, ending.verdict_at
            thrown = self.tweens.to(self._confetti, lasts, ease=LINEAR, delay=delay, age=1)
            if is_best:
                thrown.then(0, age=0).then(lasts, ease=LINEAR, age=1)

    def build(self, sheet: Sheet) -> None:
        self._show = Show(still=self.context.settings.reduced_motion)
        seats = Seats(self._ending, self._show, self.context.card_style(self._setup.deck))
        if self._round_table:
            self._build_round(sheet, seats)
        else:
            page = sheet.box.inset(PAD, GAP)
            page = page.within(940, 560) if page.wide else page.within(560, 940)
            head, rest = page.top(_HEAD, NEAR)
            foot, body = rest.bottom(choices_height(page.w))
            if self._setup.solo:
                seats.solo(sheet, body)
            else:
                for seat, box in enumerate(seat_boxes(body, len(self._setup.seats))):
                    seats.card(sheet, box, seat)
            self._build_verdict(sheet, head)
            self._build_choices(sheet, foot, Facing.BOTTOM)
        self.spoken = " ".join(self._sentences())
        self.prepaints += self._show.prepaints()

    def _build_round(self, sheet: Sheet, seats: Seats) -> None:
        spots = edge_places(sheet.box, _EDGE)
        for seat, place in enumerate(places(self._setup.seats)):
            seats.strip(sheet.turned(*spots[place]), seat)
        far, near = sheet.box.inset(_EDGE + PAD).within(760, 760).rows(2, PAD)
        for box, facing in ((near, Facing.BOTTOM), (far, Facing.TOP)):
            half = sheet.turned(box, facing)
            foot, head = half.box.bottom(choices_height(box.w), TIGHT)
            if len(self._ending.leaders) == 1:
                if sheet.box.wide:
                    face, head = head.left(head.h)[0], head.inset(head.h, 0)
                else:
                    head, face = head.bottom(_HEAD + PAD, 0)
                seats.face(half, face, self._ending.leaders[0], self._ending.verdict_at)
            self._build_verdict(half, head.within(h=1.5 * _HEAD))
            self._build_choices(half, foot, facing)

    def _verdict(self) -> tuple[str, str]:
        ending = self._ending
        headline, remark, _mood = ending.verdict
        if self._has_high_score:
            headline = _("New high score!")
        elif any(ending.bests):
            headline, remark = _("A new best!"), f"{remark} {verdict.new_best(ending.bests)}"
        if ending.evening:
            remark = f"{remark} {verdict.game_number(ending.evening.games)}"
        return headline, remark

    def _build_verdict(self, sheet: Sheet, box: Box) -> None:
        ending, theme = self._ending, sheet.theme
        (headline, remark), (upper, lower) = self._verdict(), box.rows((3, 2), 0)
        waiting = self._show.at(sheet, 0, ending.verdict_at)
        waiting.text(_("Let’s count…"), box, HEADLINE, theme.quiet, Align.CENTRE)
        won = ending.verdict.mood is Result.WIN
        part = self._show.at(sheet, ending.verdict_at, grows_from=0.3 if won else 0.85)
        if any(ending.bests) or self._has_high_score:
            cup, upper = upper.within(w=480).left(upper.h)
            other_cup, upper = upper.right(upper.h)
            for place in (cup, other_cup):
                part.icon("trophy", place, theme.accent)
        part.text(headline, upper, HEADLINE, theme.accent if won else theme.text, Align.CENTRE)
        self._show.at(sheet, ending.verdict_at + POP_MS).text(
            remark, lower, BODY, align=Align.CENTRE
        )

    def _sentences(self) -> list[str]:
        """The verdict comes first: a listener would wait far longer for it than the count lasts."""
        ending, setup = self._ending, self._setup
        said = list(self._verdict())
        for seat, won in enumerate(ending.won):
            said.append(verdict.found(setup, seat, len(won)))
            said.append(ending.line(seat))
        if setup.solo:
            said += [verdict.stars_earned(ending.stars), verdict.star_target(setup)]
        if ending.evening:
            wins = enumerate(ending.evening.wins)
            said += [verdict.wins_so_far(setup, seat, count) for seat, count in wins if count]
        return said

    def _build_choices(self, sheet: Sheet, box: Box, facing: Facing) -> None:
        go, record = self.context.go, self._record
        main, offer = Choice("again", _("Play again"), partial(go.play, self._setup)), None
        scores = partial(go.high_scores, record)
        if self._has_high_score:
            main, offer = Choice("trophy", _("Enter your initials"), scores), main
        elif self.context.capabilities.high_scores and self._setup.solo:
            offer = Choice("trophy", _("High scores"), scores)
        elif self._suggested:
            label = verdict.change(self._setup, self._suggested)
            offer = Choice("play", label, self._take_suggestion)
        others = []
        if self.context.capabilities.shows(Part.REVIEW):
            details = partial(DetailsPage, self.context, record)
            others.append(Choice("chart", _("Review"), partial(go.review, record)))
            others.append(Choice("clock", _("Details"), lambda: go.open(details())))
        others += self.ways_out()
        if self._setup.deck != PLAYING_CARDS:
            others.insert(0, Choice("cards", _("The pairs"), self._open_pairs))
        lay_choices(sheet, box, main, offer, others, facing)

    def _open_pairs(self) -> None:
        pairs, missed = (card.key for card in self._record.deal), missed_pairs(self._record)
        self.context.go.open(PairsPage(self.context, self._setup.deck, pairs, missed))

    def _take_suggestion(self) -> None:
        assert self._suggested
        self.context.capabilities.store.save_setup(self._suggested)
        self.context.go.play(self._suggested)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._show.draw(canvas, self._age)
        self._confetti.draw(canvas, self.sheet.size(self.sheet.box))
        self.ribbon.draw(canvas)
