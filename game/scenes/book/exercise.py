"""The exercise: one card is showing, and the reader picks its partner."""

from functools import partial

from pygame import Surface

from game.engine.view import Size
from game.language import _
from game.rules.cards import Card
from game.rules.setup import HouseRules
from game.scenes.book.stills import halo, lay_card, row_of
from game.scenes.book.topic import Figure, Passage, Stage
from game.scenes.book.verdict import Verdict, judge, name
from game.ui import cards, shapes
from game.ui.buttons import button
from game.ui.cards import Pack
from game.ui.controls import Mood
from game.ui.layout import TOUCH, Box
from game.ui.sheet import TITLE, Sheet
from game.ui.sprites import cached
from game.ui.text import Align
from game.ui.theme import INK, PAPER

_SHOWING = "5S"
_CHOICES = ("5H", "6S", "KC")
_SPARE = "5C"  # offered when the house rules leave no right answer among the others
_ZOOM = {Mood.REST: 1, Mood.HOVER: 1.04, Mood.PRESSED: 0.95}
_RIGHT, _WRONG = "#8fd694", "#f58b8b"


class Exercise(Figure):
    def __init__(self, house: HouseRules) -> None:
        self._verdicts = [judge(_SHOWING, choice, house) for choice in _CHOICES]
        if not any(verdict.pair for verdict in self._verdicts):
            self._verdicts.insert(2, judge(_SHOWING, _SPARE, house))
        self._answered: list[Verdict] = []

    def open(self, stage: Stage) -> None:
        self._stage = stage

    def remarks(self) -> list[Passage]:
        return [
            Passage(_explanation(verdict), mark=verdict.second)
            for verdict in self._verdicts
            if verdict in self._answered
        ]

    def build(self, sheet: Sheet, box: Box, pack: Pack) -> None:
        foot, table = box.bottom(TOUCH, 14)
        above, below = table.rows(2, 12)
        places = row_of(below, len(self._verdicts))
        self._build_question(sheet, row_of(above.within(h=places[0].h), 2), pack)
        for place, verdict in zip(places, self._verdicts, strict=True):
            self._build_choice(sheet, place, verdict, pack)
        if len(self._answered) < len(self._verdicts):
            button(sheet, foot, _("Show all answers"), self._show_all, icon="eye", key="answers")
        else:
            button(sheet, foot, _("Try again"), self._try_again, icon="again", key="answers")

    def _build_question(self, sheet: Sheet, places: list[Box], pack: Pack) -> None:
        """The card that is showing, and beside it the space for its partner."""
        showing, space = places
        partner = next((verdict.second for verdict in self._answered if verdict.pair), None)
        if partner:
            halo(sheet, showing)
            halo(sheet, space)
            lay_card(sheet, space, partner, pack)
        else:
            sheet.panel(space, "#00000030", sheet.theme.accent, 6)
            sheet.text("?", space, TITLE._replace(size=44), sheet.theme.accent, Align.CENTRE)
        lay_card(sheet, showing, Card.from_code(_SHOWING), pack)

    def _build_choice(self, sheet: Sheet, box: Box, verdict: Verdict, pack: Pack) -> None:
        card = verdict.second
        look = partial(_choice, card, cards.card_size(*sheet.size(box)), pack)
        sheet.control(card.code, box, name(card), partial(self._pick, verdict), look, radius=6)
        if verdict in self._answered:
            seal = Box(box.x + box.w - 22, box.y - 6, 28, 28)
            sheet.panel(seal, _RIGHT if verdict.pair else _WRONG, PAPER, 14)
            sheet.icon("check" if verdict.pair else "close", seal.inset(5), INK)

    def _pick(self, verdict: Verdict) -> None:
        if verdict not in self._answered:
            self._answered.append(verdict)
        self._stage.sound("pair" if verdict.pair else "miss")
        self._stage.say(_explanation(verdict))

    def _show_all(self) -> None:
        self._answered = self._verdicts.copy()
        self._stage.say("\n".join(f"{name(v.second)}\n{_explanation(v)}" for v in self._verdicts))

    def _try_again(self) -> None:
        self._answered = []


def _explanation(verdict: Verdict) -> str:
    if not verdict.pair:
        return verdict.ruling
    if verdict.again:
        return _("Right! {reason} You go again.").format(reason=verdict.reason)
    return _("Right! {reason} The turn passes.").format(reason=verdict.reason)


@cached
def _choice(card: Card, size: Size, pack: Pack, mood: Mood) -> Surface:
    return shapes.scaled(cards.lying(cards.face(card, size, pack)), _ZOOM[mood])
