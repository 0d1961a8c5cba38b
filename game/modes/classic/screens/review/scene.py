"""Why a game went as it did, and the ways into its replay."""

from functools import partial

from game.language import _
from game.modes.classic.analysis.moments import Feat, Moment
from game.modes.classic.analysis.review import review
from game.modes.classic.play.record import Record
from game.modes.classic.screens.review import sentences
from game.modes.classic.screens.review.figures import figures, figures_height, spoken_figures
from game.modes.classic.screens.review.replay import ReplayPage
from game.modes.classic.screens.review.score_chart import pin, score_chart
from game.modes.classic.screens.review.steps import turn_of
from game.screens.context import Context
from game.screens.page import Page
from game.ui import cards, words
from game.ui.buttons import Kind, button, tile
from game.ui.layout import Box
from game.ui.portraits import seat_portrait
from game.ui.scales import (
    BODY,
    BUTTON,
    GAP,
    HEADING,
    LABEL,
    LINE,
    MARGIN,
    NEAR,
    PAD,
    SMALL,
    SUBHEADING,
    TIGHT,
)
from game.ui.sheet import Sheet
from game.ui.text import Align

_HEADING = 26
# From these heights a moment has larger words, and then its pair above them.
_ROOMY, _TALL = 140, 210


class ReviewPage(Page):
    def __init__(self, context: Context, record: Record) -> None:
        if not record.state.finished:
            raise ValueError("a review would give away the cards of an unfinished game")
        super().__init__(context)
        self._record, self._setup = record, record.setup
        self._review = review(record)
        self.controls.focus = "replay"

    def build(self, sheet: Sheet) -> None:
        page = self.header(sheet, _("Review"), 920)
        self.spoken += f". {spoken_figures(self._setup, self._review)}"
        if sheet.box.wide:
            lessons, account = page.right(page.w * 0.35, GAP)
        else:
            count = len(self._review.moments)
            lessons, account = page.bottom(_HEADING + 58 + (count * page.h / 10 or 170))
        table, graph = account.bottom(figures_height(len(self._setup.seats), account.w))
        score_chart(sheet, graph, self._setup, self._review)
        figures(sheet, table, self._setup, self._review)
        watch, lessons = lessons.bottom(BUTTON)
        if self._review.moments:
            self._build_moments(sheet, lessons)
        else:
            _no_moments(sheet, lessons)
        label = _("Watch the replay")
        button(sheet, watch, label, self._replay, kind=Kind.MAIN, icon="play", key="replay")

    def _build_moments(self, sheet: Sheet, box: Box) -> None:
        heading, rest = box.top(_HEADING, TIGHT)
        sheet.text(_("Moments to see again"), heading.inset(TIGHT, 0), SUBHEADING)
        for index, place in enumerate(rest.rows(len(self._review.moments), NEAR)):
            self._build_moment(sheet, place, index + 1, self._review.moments[index])

    def _build_moment(self, sheet: Sheet, box: Box, number: int, moment: Moment) -> None:
        turn = _("Turn {number}").format(number=turn_of(moment) + 1)
        style = self.context.card_style(self._setup.deck)
        story = sentences.story(self._setup, moment)
        name = words.card_name(moment.card.face, self._setup, style.deck, self._record.faces)
        spoken = f"{turn}: {name}. {story}"
        tile(sheet, box, spoken, partial(self._replay, moment), ("moment", number))
        inside, tall = box.inset(GAP, NEAR), box.h >= _TALL
        if tall:
            pair, text = inside.within(h=270).inset(TIGHT).rows(2, PAD)
        else:
            pair, text = inside.left(min(74, inside.h * 0.9), GAP)
        size = style.size(*sheet.size(pair._replace(w=pair.w * 0.66, h=pair.h * 0.88)))
        for slot, side in zip(reversed(moment.slots), (1, -1), strict=True):
            place = pair._replace(x=pair.x + side * size[0] / sheet.unit * 0.17)
            sheet.picture(
                place, partial(cards.laid, self._record.deal[slot].face, size, style, -7 * side)
            )

        roomy = box.h >= _ROOMY
        head, body = text.within(h=128 if roomy else 88).top(LINE, 0)
        mark, head = head.left(LINE, TIGHT)
        arrow, head = head.right(16, TIGHT)
        badge, head = head.right(LINE, TIGHT)
        pin(sheet, mark, number)
        good = isinstance(moment.kind, Feat)
        if good:
            star, head = head.right(LINE, TIGHT)
            sheet.icon("star", star, sheet.theme.accent)
        sheet.text(turn, head, LABEL, sheet.theme.accent if good else sheet.theme.text)
        seat_portrait(sheet, badge, self._setup, moment.seat)
        sheet.icon("play", arrow, sheet.theme.quiet)
        said = story if tall else sentences.lesson(self._setup, moment)
        sheet.text(said, body, BODY if roomy else SMALL)

    def _replay(self, moment: Moment | None = None) -> None:
        self.context.go.open(ReplayPage(self.context, self._record, self._review.moments, moment))


def _no_moments(sheet: Sheet, box: Box) -> None:
    sheet.panel(box)
    star, title, text = box.inset(MARGIN, PAD).within(h=210).rows((5, 2.4, 3), TIGHT)
    sheet.icon("star", star, sheet.theme.accent)
    sheet.text(_("No mistakes"), title, HEADING, align=Align.CENTRE)
    remark = _("There is no missed pair to learn from.")
    sheet.text(remark, text, BODY, sheet.theme.quiet, Align.CENTRE)
