"""The exercise: one card is showing, and the reader picks its partner."""

from functools import partial

from pygame import Surface

from game.engine.view import Size
from game.language import _
from game.modes.classic.book.ruling import Ruling, judge
from game.modes.classic.book.subject import Subject
from game.rules.cards import Face, PairCard, playing_card
from game.screens.book.stills import halo, row_of, seal
from game.screens.book.topic import Figure, FigureHost, Passage
from game.ui import cards, shapes
from game.ui.buttons import Button
from game.ui.cards import CardStyle
from game.ui.controls import Mood
from game.ui.layout import Box
from game.ui.preview import lay_card
from game.ui.scales import BADGE, HEADLINE, LINE, NEAR, PAD, TOUCH
from game.ui.sheet import Sheet
from game.ui.sprites import cached
from game.ui.text import Align

_CARDS = "5S 5H 6S KC"  # the one that is showing, and the choices
_SPARE = playing_card("5C")  # offered when the house rules leave no right answer among those
_ZOOM = {Mood.REST: 1, Mood.HOVER: 1.04, Mood.PRESSED: 0.95}


class Exercise(Figure):
    """A figure in which the reader picks the partner of a card, and is told if it is right."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._showing, *choices = subject.examples.faces(_CARDS)
        if subject.examples.pairs:
            # The wrong answers are partners too, or the kind of card would give the answer away.
            wrong = [PairCard(pair, is_partner=True) for pair in subject.examples.pairs[1:3]]
            choices = [wrong[0], choices[0], *wrong[1:]]
        self._rulings = [judge(self._showing, choice, subject.house) for choice in choices]
        if not any(ruling.pair for ruling in self._rulings):
            self._rulings.insert(2, judge(self._showing, _SPARE, subject.house))
        self._answered: list[Ruling] = []

    def open(self, host: FigureHost) -> None:
        self._host = host

    def remarks(self) -> list[Passage]:
        return [
            Passage(_explanation(ruling), mark=ruling.second)
            for ruling in self._rulings
            if ruling in self._answered
        ]

    def build(self, sheet: Sheet, box: Box, style: CardStyle) -> None:
        foot, table = box.bottom(TOUCH, PAD)
        above, below = table.rows(2, PAD)
        places = row_of(below, len(self._rulings), style)
        self._build_question(sheet, row_of(above.within(h=places[0].h), 2, style), style)
        for place, ruling in zip(places, self._rulings, strict=True):
            self._build_choice(sheet, place, ruling, style)
        if len(self._answered) < len(self._rulings):
            answers = Button(_("Show all answers"), self._show_all, icon="eye", key="answers")
        else:
            answers = Button(_("Try again"), self._try_again, icon="again", key="answers")
        answers.place(sheet, foot)

    def _build_question(self, sheet: Sheet, places: list[Box], style: CardStyle) -> None:
        """Lay out the card that is showing, and the space for its partner."""
        showing, space = places
        partner = next((ruling.second for ruling in self._answered if ruling.pair), None)
        if partner:
            halo(sheet, showing)
            halo(sheet, space)
            lay_card(sheet, space, partner, style)
        else:
            sheet.panel(space, sheet.theme.panel + "60", sheet.theme.accent, 6)
            sheet.text("?", space, HEADLINE, sheet.theme.accent, Align.CENTRE)
        lay_card(sheet, showing, self._showing, style)

    def _build_choice(self, sheet: Sheet, box: Box, ruling: Ruling, style: CardStyle) -> None:
        card = ruling.second
        look = partial(_choice, card, style.size(*sheet.size(box)), style)
        name, pick = self._subject.name(card), partial(self._pick, ruling)
        sheet.control(card, box, name, pick, look, radius=6)
        if ruling in self._answered:
            seal(sheet, Box(box.x + box.w - LINE, box.y - NEAR, BADGE, BADGE), ruling.pair)

    def _pick(self, ruling: Ruling) -> None:
        if ruling not in self._answered:
            self._answered.append(ruling)
        self._host.sound("pair" if ruling.pair else "miss")
        self._host.say(_explanation(ruling))

    def _show_all(self) -> None:
        self._answered = self._rulings.copy()
        name = self._subject.name
        self._host.say("\n".join(f"{name(v.second)}\n{_explanation(v)}" for v in self._rulings))

    def _try_again(self) -> None:
        self._answered = []


def _explanation(ruling: Ruling) -> str:
    if not ruling.pair:
        return ruling.sentence
    if ruling.again:
        return _("Right! {reason} You go again.").format(reason=ruling.reason)
    return _("Right! {reason} The turn passes.").format(reason=ruling.reason)


@cached
def _choice(card: Face, size: Size, style: CardStyle, mood: Mood) -> Surface:
    return shapes.scaled(cards.lying(cards.face(card, size, style)), _ZOOM[mood])
