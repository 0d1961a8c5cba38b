"""The review of a finished game, which leads to its replay."""

from functools import partial

from game.language import _
from game.modes.classic.analysis.moments import MOST_MOMENTS, Feat, Moment
from game.modes.classic.analysis.review import review
from game.modes.classic.play.record import ClassicGame
from game.modes.classic.screens.review import sentences
from game.modes.classic.screens.review.figures import figures, spoken_figures
from game.modes.classic.screens.review.replay import ReplayPage
from game.modes.classic.screens.review.score_chart import pin, score_chart
from game.modes.classic.screens.review.steps import turn_of
from game.players.looks import looks
from game.rules.dealing import drawn_pairs
from game.screens.context import Context
from game.screens.deck_maker.opening import known_action
from game.screens.page import Page
from game.ui import cards, words
from game.ui.buttons import Button, Kind, Tile
from game.ui.containers import Column, Message, Panel, Row, Scroll, Split
from game.ui.layout import Box
from game.ui.portraits import Portrait
from game.ui.scales import (
    BIG_BUTTON,
    GAP,
    LABEL,
    LINE,
    MARGIN,
    NEAR,
    NOTE,
    SMALL,
    SUBHEADING,
    TIGHT,
    TOUCH,
)
from game.ui.sheet import Sheet
from game.ui.widgets import ACCENT, CENTRE, QUIET, Drawing, Icon, Ink, Space, Text, Widget

_TILT = 7
_TALLEST_MOMENT = 130


class ReviewPage(Page):
    """A finished game's chart, figures, facts and moments."""

    def __init__(self, context: Context, record: ClassicGame) -> None:
        if not record.state.finished:
            raise ValueError("a review would give away the cards of an unfinished game")
        super().__init__(context)
        self._record, self._setup = record, record.setup
        self._review = review(record)
        self.controls.focus = "replay"

    def content(self) -> Widget:
        record, facts = self._record, _facts(self._record)
        account = Column(
            score_chart(self._setup, self._review),
            figures(self._setup, self._review),
            Text(facts, NOTE, QUIET, CENTRE),
            gap=NEAR,
            share=3,
        )
        lessons = Column(
            self._moments(),
            Button(_("Play this deal again"), self._again, icon="again", key="again", height=TOUCH),
            Button(_("Watch the replay"), self._replay, kind=Kind.MAIN, icon="play", key="replay"),
            gap=NEAR,
            share=2,
        )
        known = known_action(self.context, record)
        corner = Button(_("What is known"), known, icon="sprout", height=TOUCH) if known else None
        page = self.titled(_("Review"), Split(account, lessons, gap=GAP), corner=corner)
        self.spoken += f". {spoken_figures(self._setup, self._review)} {facts}"
        return page

    def _moments(self) -> Widget:
        if not self._review.moments:
            remark = _("There is no missed pair to learn from.")
            return Panel(Message("star", _("No mistakes"), remark))
        tiles = [self._moment(number, one) for number, one in enumerate(self._review.moments, 1)]
        heading = Text(_("Moments to see again"), SUBHEADING)
        unused = Space(grow=MOST_MOMENTS - len(tiles)) if len(tiles) < MOST_MOMENTS else None
        rows = Column(*tiles, unused, gap=NEAR, max_height=MOST_MOMENTS * _TALLEST_MOMENT)
        return Column(heading, Scroll(rows), gap=TIGHT)

    def _moment(self, number: int, moment: Moment) -> Widget:
        setup, good = self._setup, isinstance(moment.kind, Feat)
        turn = _("Turn {number}").format(number=turn_of(moment) + 1)
        deck = self.context.decks.find(setup.deck)
        name = words.card_name(moment.card.face, setup, deck, self._record.faces)
        head = Row(
            Drawing(pin, number, width=LINE, height=LINE),
            Text(turn, LABEL, ACCENT if good else Ink.TEXT),
            Icon("star", ink=ACCENT) if good else None,
            Portrait(looks(setup.seats)[moment.seat], width=LINE),
            Icon("play", MARGIN, QUIET),
            gap=TIGHT,
        )
        lesson = Column(head, Text(sentences.lesson(setup, moment), SMALL), gap=0)
        face = Row(Drawing(self._draw_pair, moment, width=BIG_BUTTON), lesson)
        spoken = f"{turn}: {name}. {sentences.story(setup, moment)}"
        return Tile(face, spoken, partial(self._replay, moment), ("moment", number), grow=1)

    def _draw_pair(self, sheet: Sheet, box: Box, moment: Moment) -> None:
        style = self.context.card_style(self._setup.deck)
        size = style.size(*sheet.size(box._replace(w=box.w * 0.66, h=box.h * 0.88)))
        for slot, side in zip(reversed(moment.slots), (1, -1), strict=True):
            place = box._replace(x=box.x + side * size[0] / sheet.unit * 0.17)
            face = self._record.deal[slot].face
            sheet.picture(place, partial(cards.laid, face, size, style, -_TILT * side))

    def _again(self) -> None:
        """Deal the very same pairs, if the deck still has them. A new draw may give others."""
        go, record = self.context.go, self._record
        deck = self.context.decks.find(record.setup.deck)
        pairs = drawn_pairs(record.deal, record.number)
        if deck and pairs and all(pair in deck.pairs for pair in pairs):
            go.practise(record.setup, record.number, pairs)
        else:
            go.play(record.setup, record.number)

    def _replay(self, moment: Moment | None = None) -> None:
        self.context.go.open(ReplayPage(self.context, self._record, self._review.moments, moment))


def _facts(record: ClassicGame) -> str:
    """Return the game's time, turns and deal number, and anything that kept it from a best."""
    facts = {
        _("Time"): words.clock(record.elapsed),
        _("Turns"): record.state.turns,
        _("Deal number"): record.number,
    }
    said = [" · ".join(f"{name}: {value}" for name, value in facts.items())]
    if record.repeat:
        said.append(_("This deal had been played before."))
    if record.setup.assisted:
        said.append(_("This game was played with help."))
    return "\n".join(said)
