"""The end of a race: each round's medals in turn, and then the verdict."""

from functools import partial

from game.engine.tweens import LINEAR
from game.engine.view import Facing
from game.language import _
from game.modes.race import sentences
from game.modes.race.play.race import Race
from game.modes.race.screens.signs import medal
from game.players.characters import Expression
from game.players.looks import looks
from game.rules.setup import PLAYING_CARDS
from game.rules.standings import Result
from game.screens.context import Context
from game.screens.pairs import PairsPage
from game.table.results.ceremony import Ceremony
from game.table.results.choices import NextStep, lay_choices
from game.table.results.crown import Reaction, lay_face
from game.table.results.show import POP_MS
from game.ui import confetti, words
from game.ui.layout import Box
from game.ui.scales import (
    BADGE,
    BODY,
    GAP,
    HAIR,
    HEADLINE,
    LABEL,
    LARGE,
    LINE,
    NEAR,
    NOTE,
    PAD,
    RADIUS,
    TAG,
    TIGHT,
)
from game.ui.sheet import Sheet
from game.ui.text import Align

_ROUND_MS = 450
_ROOMY = 230  # from this height a seat has its portrait above its name
_MEDALS = 84  # the height of their row, at most


class RaceResults(Ceremony):
    def __init__(self, context: Context, race: Race, looking_back: bool = False) -> None:
        verdict_at = (len(race.rounds) + 1) * _ROUND_MS
        super().__init__(context, race, verdict_at, race.leaders, looking_back)
        self._race, self._praise_at = race, verdict_at + _ROUND_MS
        self.controls.focus = ("again", Facing.BOTTOM)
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

    def build_strip(self, sheet: Sheet, seat: int) -> None:
        self._build_panel(sheet, sheet.box, seat)
        inside = sheet.box.inset(NEAR, TIGHT)
        face, rest = inside.left(min(inside.h * 0.86, inside.w / 4), HAIR)
        name, medals = rest.top(LINE - TIGHT, 0)
        self._build_face(sheet, face, seat)
        self._build_name(sheet, name, seat)
        self._build_medals(sheet, medals, seat)

    def build_winner(self, sheet: Sheet, box: Box, seat: int) -> None:
        self._build_face(sheet, box, seat, early=False)

    def build_seat(self, sheet: Sheet, box: Box, seat: int) -> None:
        self._build_panel(sheet, box, seat)
        foot, rest = box.inset(GAP, NEAR).bottom(BADGE if box.h >= _ROOMY else LINE, TIGHT)
        if box.h >= _ROOMY:
            medals, rest = rest.bottom(min(_MEDALS, rest.h * 0.32), TIGHT)
            name, face = rest.bottom(BADGE, 0)
        else:
            face, rest = rest.left(min(rest.h, rest.w * 0.3), HAIR)
            name, medals = rest.within(h=_MEDALS + LINE).top(LINE, 0)
        self._build_face(sheet, face, seat)
        self._build_name(sheet, name, seat)
        self._build_medals(sheet, medals, seat)
        if level := self._setup.seats[seat].level:
            still = self._show.at(sheet, 0)
            still.text(words.level_name(level), foot, BODY, sheet.theme.quiet, Align.CENTRE)
            return
        part, foot = self._show.at(sheet, self._praise_at, grows_from=0.6), foot.within(w=340)
        part.panel(foot, sheet.theme.chosen, sheet.theme.chosen, RADIUS)
        praise = sentences.praise([one[seat] for one in self._race.finishes])
        part.text(
            praise,
            foot.inset(TIGHT, 0),
            LABEL if foot.w > _ROOMY else NOTE,
            sheet.theme.on_chosen,
            Align.CENTRE,
        )

    def _build_panel(self, sheet: Sheet, box: Box, seat: int) -> None:
        sheet.panel(box)
        if seat in self._leaders:
            lit = self._show.at(sheet, self._verdict_at)
            lit.panel(box, sheet.theme.raised, sheet.theme.accent, line=TIGHT)

    def _build_name(self, sheet: Sheet, box: Box, seat: int) -> None:
        name, style = words.seat_name(self._setup, seat), LARGE if box.h > LINE else TAG
        self._show.at(sheet, 0).text(name, box, style, align=Align.CENTRE)

    def _build_face(self, sheet: Sheet, box: Box, seat: int, early: bool = True) -> None:
        look, first = looks(self._setup.seats)[seat], seat in self._leaders
        expression = Expression.WINNING if first else Expression.LOSING
        cheered = first and seat in self._setup.people
        reaction = Reaction(self._verdict_at, expression, jumps=first, glows=cheered, crowned=first)
        lay_face(self._show, sheet, box, look, reaction, early)

    def _build_medals(self, sheet: Sheet, box: Box, seat: int) -> None:
        won = self._race.placings[seat].places
        for index, cell in enumerate(box.within(w=len(won) * _MEDALS).columns(len(won), 0)):
            part = self._show.at(sheet, (index + 1) * _ROUND_MS, grows_from=0.2)
            note, disc = cell.bottom(LINE - NEAR, 0)
            finish = self._race.finishes[index][seat]
            medal(part, disc.inset(1), won[index], cleared=finish.time is not None)
            part.text(sentences.finish(finish), note, NOTE, align=Align.CENTRE)

    def build_verdict(self, sheet: Sheet, box: Box) -> None:
        headline, remark, mood = sentences.verdict(self._race)
        (upper, lower), theme, won = box.rows((3, 2), 0), sheet.theme, mood is Result.WIN
        self._show.at(sheet, 0, self._verdict_at).icon("flag", box.inset(PAD), theme.quiet)
        part = self._show.at(sheet, self._verdict_at, grows_from=0.3 if won else 0.85)
        part.text(headline, upper, HEADLINE, theme.accent if won else theme.text, Align.CENTRE)
        self._show.at(sheet, self._verdict_at + POP_MS).text(remark, lower, align=Align.CENTRE)

    def build_choices(self, sheet: Sheet, box: Box, facing: Facing) -> None:
        go = self.context.go
        again = NextStep("again", _("Race again"), partial(go.play, self._setup, None, Race.mode))
        others = self.ways_out()
        if not self.looking_back:
            others.insert(0, NextStep("people", _("Change race"), self._change))
        if self._setup.deck != PLAYING_CARDS:
            others.insert(0, NextStep("cards", _("The pairs"), self._open_pairs))
        lay_choices(sheet, box, again, None, others, facing)

    def _change(self) -> None:
        self.context.go.menu()
        self.context.go.new_game(Race.mode)

    def _open_pairs(self) -> None:
        pairs = (card.key for card in self._race.cards)
        self.context.go.open(PairsPage(self.context, self._setup.deck, pairs, {}))
