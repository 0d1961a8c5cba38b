"""The end of a race: each round's medals in turn, and then the verdict."""

from functools import partial

from game.engine.canvas import Canvas
from game.engine.tweens import LINEAR
from game.engine.view import Facing
from game.language import _
from game.modes.race import sentences
from game.modes.race.play.race import Race
from game.modes.race.screens.signs import medal
from game.play.places import places
from game.players.characters import Expression
from game.players.looks import looks
from game.rules.setup import PLAYING_CARDS
from game.rules.standings import Result
from game.scenes.pairs import PairsPage
from game.scenes.shared.context import Context
from game.scenes.shared.results.choices import Choice, choices_height, lay_choices
from game.scenes.shared.results.crown import lay_crown
from game.scenes.shared.results.page import EndPage, seat_boxes
from game.scenes.shared.results.ribbon import Ribbon
from game.scenes.shared.results.show import POP_MS, Show
from game.ui import confetti, shapes, words
from game.ui.layout import Box
from game.ui.portraits import portrait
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
from game.ui.table.plan import edge_places
from game.ui.text import Align

_ROUND_MS = 450
_HEAD, _EDGE = 82, 76
_ROOMY = 230  # from this height a seat has its portrait above its name
_MEDALS = 84  # the height of their row, at most


class RaceResults(EndPage):
    """`looking_back` is from the history: it is shown at once, and Back returns there."""

    def __init__(self, context: Context, race: Race, looking_back: bool = False) -> None:
        super().__init__(context)
        self._race, self._setup, self._looking_back = race, race.setup, looking_back
        self._round_table = context.settings.tabletop and not looking_back
        if not looking_back:
            self.facing = Facing.BOTTOM
        self.controls.focus = ("again", Facing.BOTTOM)
        self._confetti = confetti.Confetti()
        self._verdict_at = (len(race.rounds) + 1) * _ROUND_MS
        self._praise_at = self._verdict_at + _ROUND_MS
        self.ribbon = Ribbon(self, race, self._verdict_at, self._round_table)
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

    def build(self, sheet: Sheet) -> None:
        self._show = Show(still=self.context.settings.reduced_motion)
        if self._round_table:
            self._build_round(sheet)
        else:
            page = sheet.box.inset(PAD, GAP)
            page = page.within(940, 560) if page.wide else page.within(560, 940)
            head, rest = page.top(_HEAD, NEAR)
            foot, body = rest.bottom(choices_height(page.w))
            for seat, box in enumerate(seat_boxes(body, len(self._setup.seats))):
                self._build_card(sheet, box, seat)
            self._build_verdict(sheet, head)
            self._build_choices(sheet, foot, Facing.BOTTOM)
        told = [
            f"{words.seat_name(self._setup, seat)}: {sentences.rounds_won(placing.wins)}."
            for seat, placing in enumerate(self._race.placings)
        ]
        self.spoken = " ".join((*sentences.verdict(self._race)[:2], *told))
        self.prepaints += self._show.prepaints()

    def _build_round(self, sheet: Sheet) -> None:
        spots = edge_places(sheet.box, _EDGE)
        for seat, place in enumerate(places(self._setup.seats)):
            part = sheet.turned(*spots[place])
            self._build_panel(part, part.box, seat)
            inside = part.box.inset(NEAR, TIGHT)
            face, rest = inside.left(min(inside.h * 0.86, inside.w / 4), HAIR)
            name, medals = rest.top(LINE - TIGHT, 0)
            self._build_face(part, face, seat)
            self._build_name(part, name, seat)
            self._build_medals(part, medals, seat)
        far, near = sheet.box.inset(_EDGE + PAD).within(760, 760).rows(2, PAD)
        leaders = [seat for seat, one in enumerate(self._race.placings) if one.place == 1]
        for box, facing in ((near, Facing.BOTTOM), (far, Facing.TOP)):
            half = sheet.turned(box, facing)
            foot, head = half.box.bottom(choices_height(box.w), TIGHT)
            if len(leaders) == 1:
                if sheet.box.wide:
                    face, head = head.left(head.h)[0], head.inset(head.h, 0)
                else:
                    head, face = head.bottom(_HEAD + PAD, 0)
                self._build_face(half, face, leaders[0], early=False)
            self._build_verdict(half, head.within(h=1.5 * _HEAD))
            self._build_choices(half, foot, facing)

    def _build_card(self, sheet: Sheet, box: Box, seat: int) -> None:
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
        if self._race.placings[seat].place == 1:
            lit = self._show.at(sheet, self._verdict_at)
            lit.panel(box, sheet.theme.raised, sheet.theme.accent, line=TIGHT)

    def _build_name(self, sheet: Sheet, box: Box, seat: int) -> None:
        name, style = words.seat_name(self._setup, seat), LARGE if box.h > LINE else TAG
        self._show.at(sheet, 0).text(name, box, style, align=Align.CENTRE)

    def _build_face(self, sheet: Sheet, box: Box, seat: int, early: bool = True) -> None:
        """With room above for a crown. Unless it is `early`, it comes with the verdict."""
        look, first = looks(self._setup.seats)[seat], self._race.placings[seat].place == 1
        side = min(box.w, box.h)
        box = box.within(side, side)
        disc = box.bottom(side * 0.86, 0)[0].within(w=side * 0.86)
        if early:
            portrait(self._show.at(sheet, 0, self._verdict_at), disc, look)
        after = self._show.at(sheet, self._verdict_at, grows_from=0.5 if first else 1)
        if first and seat in self._setup.people:
            after.picture(
                disc, partial(shapes.glow, (1, 1), sheet.px(side * 0.8), sheet.theme.glow)
            )
        portrait(after, disc, look, Expression.WINNING if first else Expression.LOSING)
        if first:
            top = box._replace(y=box.y - side * 0.08, h=side * 0.36)
            lay_crown(self._show.at(sheet, self._verdict_at, grows_from=2.4), top)

    def _build_medals(self, sheet: Sheet, box: Box, seat: int) -> None:
        won = self._race.placings[seat].places
        for index, cell in enumerate(box.within(w=len(won) * _MEDALS).columns(len(won), 0)):
            part = self._show.at(sheet, (index + 1) * _ROUND_MS, grows_from=0.2)
            note, disc = cell.bottom(LINE - NEAR, 0)
            finish = self._race.finishes[index][seat]
            medal(part, disc.inset(1), won[index], cleared=finish.time is not None)
            part.text(sentences.finish(finish), note, NOTE, align=Align.CENTRE)

    def _build_verdict(self, sheet: Sheet, box: Box) -> None:
        headline, remark, mood = sentences.verdict(self._race)
        (upper, lower), theme, won = box.rows((3, 2), 0), sheet.theme, mood is Result.WIN
        self._show.at(sheet, 0, self._verdict_at).icon("flag", box.inset(PAD), theme.quiet)
        part = self._show.at(sheet, self._verdict_at, grows_from=0.3 if won else 0.85)
        part.text(headline, upper, HEADLINE, theme.accent if won else theme.text, Align.CENTRE)
        self._show.at(sheet, self._verdict_at + POP_MS).text(remark, lower, align=Align.CENTRE)

    def _build_choices(self, sheet: Sheet, box: Box, facing: Facing) -> None:
        go = self.context.go
        again = Choice("again", _("Race again"), partial(go.play, self._setup, None, Race.mode))
        others = [Choice("back", _("Back"), self.back)]
        if not self._looking_back:
            others = [
                Choice("people", _("Change race"), self._change),
                *self.ways_out(),
            ]
        if self._setup.deck != PLAYING_CARDS:
            others.insert(0, Choice("cards", _("The pairs"), self._open_pairs))
        lay_choices(sheet, box, again, None, others, facing)

    def _change(self) -> None:
        self.context.go.menu()
        self.context.go.new_game(Race.mode)

    def _open_pairs(self) -> None:
        pairs = (card.key for card in self._race.cards)
        self.context.go.open(PairsPage(self.context, self._setup.deck, pairs, {}))

    def back(self) -> None:
        if self._looking_back:
            self.context.go.back()
        else:
            super().back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._show.draw(canvas, self._age)
        self._confetti.draw(canvas, self.sheet.size(self.sheet.box))
        self.ribbon.draw(canvas)
