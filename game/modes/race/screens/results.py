"""The end of a race: each round's medals in turn, and then the verdict."""

from functools import partial

from game.engine.tweens import LINEAR
from game.language import _
from game.modes.race import sentences
from game.modes.race.play.race import Race
from game.modes.race.screens.signs import medal
from game.players.characters import Expression
from game.players.looks import looks
from game.players.seating import for_those_left
from game.rules.setup import PLAYING_CARDS
from game.rules.standings import Result
from game.screens.context import Context
from game.screens.pairs import PairsPage
from game.table.results.ceremony import Ceremony
from game.table.results.crown import Reaction, draw_face
from game.table.results.page import NextStep, next_steps
from game.table.results.show import POP_MS
from game.ui import confetti, words
from game.ui.containers import Column, Container, Row
from game.ui.scales import (
    BIG_BUTTON,
    BODY,
    BUTTON,
    HAIR,
    LARGE,
    LINE,
    NOTE,
    TAG,
    TIGHT,
    TOUCH,
)
from game.ui.widgets import CENTRE, QUIET, Drawing, Icon, Text, Widget

_ROUND_MS = 450


class RaceResults(Ceremony):
    """The results of a race."""

    def __init__(self, context: Context, race: Race, looking_back: bool = False) -> None:
        verdict_at = (len(race.rounds) + 1) * _ROUND_MS
        super().__init__(context, race, verdict_at, race.leaders, looking_back)
        self._race, self._praise_at = race, verdict_at + _ROUND_MS
        self.controls.focus = "again"
        self._age = float(self._praise_at + POP_MS)
        if not looking_back:
            self._schedule()

    def _schedule(self) -> None:
        length, self._age = round(self._age), 0
        self.tweens.to(self, length, ease=LINEAR, _age=length)
        play, mood = self.context.audio.play, sentences.verdict(self._race)[2]
        for ms in range(_ROUND_MS, self._verdict_at, _ROUND_MS):
            self.tweens.after(ms, partial(play, "star"))
        self.tweens.after(self._verdict_at, partial(play, mood))
        if mood is Result.WIN and not self.context.settings.reduced_motion:
            lasts = confetti.LASTS_MS
            self.tweens.to(self._confetti, lasts, ease=LINEAR, delay=self._verdict_at, age=1)

    def sentences(self) -> list[str]:
        told = [
            f"{words.seat_name(self._setup, seat)}: {sentences.rounds_won(placing.wins)}."
            for seat, placing in enumerate(self._race.placings)
        ]
        return [*sentences.verdict(self._race)[:2], *told]

    def strip(self, seat: int) -> Widget:
        name = Text(words.seat_name(self._setup, seat), TAG, align=CENTRE, lines=1)
        face = Container(self._face(seat), width=BIG_BUTTON)
        return self.lit_panel(Row(face, Column(name, self._medals(seat), gap=0), gap=HAIR), seat)

    def winner(self, seat: int) -> Widget:
        return self._face(seat, early=False)

    def seat(self, seat: int) -> Widget:
        few = len(self._setup.seats) <= 4
        name = Text(
            words.seat_name(self._setup, seat), LARGE if few else TAG, align=CENTRE, lines=1
        )
        if level := self._setup.seats[seat].level:
            foot: Widget = Text(words.level_name(level), BODY, QUIET, CENTRE)
        else:
            praise = sentences.praise([one[seat] for one in self._race.finishes])
            foot = self.praise(praise, self._praise_at)
        if few:
            card = Column(self._face(seat), name, self._medals(seat), foot, gap=TIGHT)
        else:
            face = Container(self._face(seat), width=TOUCH)
            card = Column(
                Row(face, Column(name, self._medals(seat), gap=0), gap=HAIR), foot, gap=HAIR
            )
        return self.lit_panel(card, seat)

    def _face(self, seat: int, early: bool = True) -> Widget:
        look, first = looks(self._setup.seats)[seat], seat in self._leaders
        expression = Expression.WINNING if first else Expression.LOSING
        cheered = first and seat in self._setup.people
        reaction = Reaction(self._verdict_at, expression, jumps=first, glows=cheered, crowned=first)
        return Drawing(draw_face, self._show, look, reaction, early, height=TOUCH, grow=3)

    def _medals(self, seat: int) -> Widget:
        rounds = []
        for index, place in enumerate(self._race.placings[seat].places):
            finish = self._race.finishes[index][seat]
            disc = Drawing(medal, place, finish.time is not None, height=LINE, grow=1)
            result = Column(
                disc, Text(sentences.finish(finish), NOTE, align=CENTRE, lines=1), gap=0
            )
            rounds.append(self._show.arriving(result, (index + 1) * _ROUND_MS, grows_from=0.2))
        return Row(*rounds, gap=0, exact=True, max_width=len(rounds) * 2 * TOUCH)

    def verdict(self) -> Widget:
        headline, remark, mood = sentences.verdict(self._race)
        waiting = self._show.arriving(Icon("flag", BUTTON, QUIET), 0, self._verdict_at)
        return Container(waiting, self.headline(headline, remark, mood is Result.WIN))

    def buttons(self) -> Widget:
        go = self.context.go
        setup = for_those_left(self._race)
        again = NextStep("again", _("Race again"), partial(go.play, setup, None, Race.mode))
        others = self.ways_out()
        if not (self.looking_back or self.context.policy.simple or go.is_locked):
            others.insert(0, NextStep("people", _("Change race"), self._change))
        if self._setup.deck != PLAYING_CARDS:
            others.insert(0, NextStep("cards", _("The pairs"), self._open_pairs))
        return next_steps(again, None, others)

    def _change(self) -> None:
        self.context.go.menu()
        self.context.go.new_game(Race.mode)

    def _open_pairs(self) -> None:
        pairs = (card.key for card in self._race.cards)
        self.context.go.open(PairsPage(self.context, self._setup.deck, pairs, {}))
