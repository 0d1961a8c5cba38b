"""Results that are told bit by bit, up to a verdict: side by side, or round a tabletop."""

from collections.abc import Sequence

from game.engine.canvas import Canvas
from game.engine.view import Facing
from game.players.seating import places
from game.rules.game import Game
from game.screens.context import Context
from game.table.results.choices import choices_height
from game.table.results.page import EndPage
from game.table.results.ribbon import Ribbon
from game.table.results.show import Show
from game.ui.confetti import Confetti
from game.ui.layout import Box
from game.ui.scales import GAP, NEAR, PAD, TIGHT
from game.ui.sheet import Sheet
from game.ui.table_plan import edge_places

_HEAD, _EDGE = 82, 76


class Ceremony(EndPage):
    """It finds the places, and a mode fills them. Parts that arrive later go on `_show`."""

    def __init__(
        self,
        context: Context,
        game: Game,
        verdict_at: int,
        leaders: Sequence[int],
        looking_back: bool = False,
    ) -> None:
        super().__init__(context, looking_back)
        self._setup, self._verdict_at, self._leaders = game.setup, verdict_at, leaders
        self._round_table = context.settings.tabletop and not (game.setup.solo or looking_back)
        if self._round_table:
            self.facing = Facing.BOTTOM
        self._age = 0.0  # how far the telling has got, in milliseconds
        self._confetti = Confetti()
        self.ribbon = Ribbon(self, game, verdict_at, self._round_table)

    def build_seat(self, sheet: Sheet, box: Box, seat: int) -> None:
        raise NotImplementedError

    def build_strip(self, sheet: Sheet, seat: int) -> None:
        """A seat at a tabletop's edge."""
        raise NotImplementedError

    def build_winner(self, sheet: Sheet, box: Box, seat: int) -> None:
        """Its face, in the middle of a tabletop."""
        raise NotImplementedError

    def build_verdict(self, sheet: Sheet, box: Box) -> None:
        raise NotImplementedError

    def build_choices(self, sheet: Sheet, box: Box, facing: Facing) -> None:
        raise NotImplementedError

    def sentences(self) -> list[str]:
        """All of it, for a listener."""
        raise NotImplementedError

    def build(self, sheet: Sheet) -> None:
        self._show = Show(still=self.context.settings.reduced_motion)
        if self._round_table:
            self._build_round(sheet)
        else:
            self._build_upright(sheet)
        self.spoken = " ".join(self.sentences())
        self.prepaints += self._show.prepaints()

    def _build_upright(self, sheet: Sheet) -> None:
        page = sheet.box.inset(PAD, GAP)
        page = page.within(940, 560) if page.wide else page.within(560, 940)
        head, rest = page.top(_HEAD, NEAR)
        foot, body = rest.bottom(choices_height(page.w))
        for seat, box in enumerate(_seat_boxes(body, len(self._setup.seats))):
            self.build_seat(sheet, box, seat)
        self.build_verdict(sheet, head)
        self.build_choices(sheet, foot, Facing.BOTTOM)

    def _build_round(self, sheet: Sheet) -> None:
        spots = edge_places(sheet.box, _EDGE)
        for seat, place in enumerate(places(self._setup.seats)):
            self.build_strip(sheet.turned(*spots[place]), seat)
        far, near = sheet.box.inset(_EDGE + PAD).within(760, 760).rows(2, PAD)
        for box, facing in ((near, Facing.BOTTOM), (far, Facing.TOP)):
            half = sheet.turned(box, facing)
            foot, head = half.box.bottom(choices_height(box.w), TIGHT)
            if len(self._leaders) == 1:
                if sheet.box.wide:
                    face, head = head.left(head.h)[0], head.inset(head.h, 0)
                else:
                    head, face = head.bottom(_HEAD + PAD, 0)
                self.build_winner(half, face, self._leaders[0])
            self.build_verdict(half, head.within(h=1.5 * _HEAD))
            self.build_choices(half, foot, facing)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._show.draw(canvas, self._age)
        self._confetti.draw(canvas, self.sheet.size(self.sheet.box))
        self.ribbon.draw(canvas)


def _seat_boxes(box: Box, count: int) -> list[Box]:
    """In the order of play, so that where a seat stands does not give the count away."""
    rows = (1 if count <= 4 else 2) if box.wide else (count if count <= 3 else -(-count // 2))
    columns = -(-count // rows)
    width = (box.w + GAP) / columns
    boxes: list[Box] = []
    for row in box.rows(rows):
        here = min(columns, count - len(boxes))
        boxes += row.within(w=here * width - GAP).columns(here)
    return boxes
