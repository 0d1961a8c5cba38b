"""A kiosk's board for the classic game: the ten best solo games of each deck size."""

from functools import partial

from game.language import _
from game.players.initials import is_rude
from game.rules.record import Record, Unranked
from game.scenes.shared.boards import UNSIGNED, board_row
from game.scenes.shared.context import Context
from game.scenes.shared.keyboard import INITIALS, Keyboard
from game.scenes.shared.page import Page
from game.storage.kiosk import MOST_SCORES, HighScore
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


class HighScoresPage(Page):
    """`finished` is the game that was just played, which may earn a place."""

    def __init__(self, context: Context, finished: Record | None) -> None:
        super().__init__(context)
        assert context.capabilities.high_scores
        self._board, self._game = context.capabilities.high_scores, finished
        self._cards = (finished.setup if finished else context.setup).cards
        self._refused = False
        self.controls.focus = "next"
        if self._open_place():
            self.tweens.after(0, self._ask_initials)

    def build(self, sheet: Sheet) -> None:
        body = self.header(sheet, _("High scores"), 860, 540)
        wide, sizes = body.wide, self.context.capabilities.sizes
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
        scores, own = self._board.scores(self._cards), None
        if (game := self._game) and game.setup.cards == self._cards:
            if own := self._open_place():
                scores.insert(own - 1, HighScore(UNSIGNED, game.state.turns, game.elapsed))
            else:
                own = self._board.place_taken(game)
        columns = box.columns(2 if wide else 1, GAP)
        rows = [
            row for column in columns for row in column.rows(MOST_SCORES // len(columns), TIGHT)
        ]
        for place, row in enumerate(rows, 1):
            score = scores[place - 1] if place <= len(scores) else None
            _build_row(sheet, row, place, score, lit=place == own)

    def _build_foot(self, sheet: Sheet, box: Box, wide: bool) -> None:
        action, note = box.right(270, PAD) if wide else box.bottom(BUTTON, TIGHT)
        remark, theme = self._remark(), sheet.theme
        colour = theme.accent if self._open_place() else theme.quiet
        sheet.text(remark, note, BODY, colour, Align.CENTRE)
        self.spoken = f"{_('High scores')}. {remark}"
        if self._open_place():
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
        if self._refused:
            return _("Please choose other initials.")
        if place := self._open_place() or self._board.place_taken(self._game):
            return _("You are number {place} on the board!").format(place=place)
        return _("Not on the board this time. Try for fewer turns!")

    def _open_place(self) -> int | None:
        return self._board.open_place(self._game) if self._game else None

    def _ask_initials(self) -> None:
        self.context.go.open(Keyboard(self.context, _("Your initials"), INITIALS, "", self._sign))

    def _sign(self, initials: str) -> None:
        assert self._game
        self._refused = is_rude(initials)
        if initials and not self._refused:
            self._board.enter(self._game, initials)
            self._cards = self._game.setup.cards
            self.context.audio.play("streak3")
        self.refresh()


def _build_row(sheet: Sheet, box: Box, place: int, score: HighScore | None, lit: bool) -> None:
    theme = sheet.theme
    rest = board_row(sheet, box, place, score is not None, lit)
    if score is None:
        sheet.text("· · ·", rest, LABEL, theme.line)
        return
    initials, turns, time = rest.inset(TIGHT, 0).columns((4, 5, 3))
    sheet.text(score.initials, initials, FIGURE, theme.accent if lit else theme.text)
    sheet.text(words.turns(score.turns), turns, LABEL, align=Align.END)
    sheet.text(words.clock(score.elapsed), time, BODY, theme.quiet, Align.END)
