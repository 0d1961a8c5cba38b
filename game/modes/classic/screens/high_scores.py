"""A kiosk's board for the classic game: the ten best solo games of each deck size."""

from functools import partial

from game.language import _
from game.modes.classic.play.record import Record, Unranked
from game.screens.context import Context
from game.screens.leaderboard import Signing, board_row
from game.screens.page import Page
from game.storage.leaderboard import PLACES, BoardSpec, Score
from game.ui import words
from game.ui.buttons import Kind, button
from game.ui.choices import options
from game.ui.layout import Box
from game.ui.scales import (
    BODY,
    BUTTON,
    FIGURE,
    GAP,
    LABEL,
    NEAR,
    PAD,
    TIGHT,
    TOUCH,
)
from game.ui.sheet import Sheet
from game.ui.text import Align


def board_of(cards: int) -> BoardSpec:
    return BoardSpec(Record.mode, str(cards), fewest_wins=True)


def signing_of(context: Context, game: Record) -> Signing | None:
    """A finished game's bid for a kiosk's board. None at home, or if the game is not ranked."""
    leaderboard = context.stores.leaderboard
    if not leaderboard or game.unranked:
        return None
    score = Score(game.state.turns, game.elapsed, game=game.id)
    return Signing(leaderboard, board_of(game.setup.cards), score)


class HighScoresPage(Page):
    """Shows the board of each size. `finished` was just played, and may earn a place."""

    def __init__(self, context: Context, finished: Record | None = None) -> None:
        super().__init__(context)
        assert context.stores.leaderboard
        self._leaderboard, self._game = context.stores.leaderboard, finished
        self._signing = signing_of(context, finished) if finished else None
        self._cards = (finished.setup if finished else context.setup).cards
        self.controls.focus = "next"
        if self._may_sign:
            self.tweens.after(0, self._ask_initials)

    def build(self, sheet: Sheet) -> None:
        body = self.header(sheet, _("High scores"), 860, 540)
        wide, sizes = body.wide, self.context.policy.sizes
        tabs, body = body.top(TOUCH, GAP)
        foot, body = body.bottom(54 if wide else 108, GAP)
        label, tabs = tabs.left(90, NEAR) if wide else (None, tabs)
        if label:
            sheet.text(_("Cards"), label, LABEL, sheet.theme.quiet, Align.CENTRE)
        boxes = tabs.columns(len(sizes), TIGHT)
        names = {size: str(size) for size in sizes}
        show = partial(setattr, self, "_cards")
        options(sheet, boxes, "cards", names, self._cards, show, spoken=_("Cards"))
        self._build_board(sheet, body, wide)
        self._build_foot(sheet, foot, wide)

    def _build_board(self, sheet: Sheet, box: Box, wide: bool) -> None:
        board, signing = board_of(self._cards), self._signing
        scores, own = self._leaderboard.top(board), None
        if signing and signing.board == board:
            scores, own = signing.top(board), signing.place
        columns = box.columns(2 if wide else 1, GAP)
        rows = [row for column in columns for row in column.rows(PLACES // len(columns), TIGHT)]
        for place, row in enumerate(rows, 1):
            score = scores[place - 1] if place <= len(scores) else None
            _build_row(sheet, row, place, score, lit=place == own)

    def _build_foot(self, sheet: Sheet, box: Box, wide: bool) -> None:
        action, note = box.right(270, PAD) if wide else box.bottom(BUTTON, TIGHT)
        remark, theme = self._remark(), sheet.theme
        colour = theme.accent if self._may_sign else theme.quiet
        sheet.text(remark, note, BODY, colour, Align.CENTRE)
        self.spoken = f"{_('High scores')}. {remark}"
        if self._may_sign:
            label, act = _("Enter your initials"), self._ask_initials
        else:
            label, act = _("Done"), self.back
        button(sheet, action, label, act, kind=Kind.MAIN, key="next")

    def _remark(self) -> str:
        if self._game is None:
            return _("Play solo to get on the board. Fewest turns wins, then fastest time.")
        if self._game.unranked:
            return {
                Unranked.NOT_SOLO: _("Only a person playing solo can get on the board."),
                Unranked.ASSISTED: _("Games with hints or a head start do not go on the board."),
                Unranked.BY_COLOUR: _("Games where colour must match do not go on the board."),
                Unranked.REPEAT: _("A deal that was played before does not go on the board."),
            }[self._game.unranked]
        assert self._signing
        if self._signing.refused:
            return _("Please choose other initials.")
        if place := self._signing.place:
            return _("You are number {place} on the board!").format(place=place)
        return _("Not on the board this time. Try for fewer turns!")

    @property
    def _may_sign(self) -> bool:
        return bool(self._signing and self._signing.is_open)

    def _ask_initials(self) -> None:
        assert self._game
        assert self._signing
        self._cards = self._game.setup.cards
        self._signing.ask(self.context, self.refresh)


def _build_row(sheet: Sheet, box: Box, place: int, score: Score | None, lit: bool) -> None:
    theme = sheet.theme
    rest = board_row(sheet, box, place, score is not None, lit)
    if score is None:
        sheet.text("· · ·", rest, LABEL, theme.line)
        return
    initials, turns, time = rest.inset(TIGHT, 0).columns((4, 5, 3))
    sheet.text(score.initials, initials, FIGURE, theme.accent if lit else theme.text)
    sheet.text(words.turns(score.points), turns, LABEL, align=Align.END)
    sheet.text(words.clock(score.elapsed), time, BODY, theme.quiet, Align.END)
