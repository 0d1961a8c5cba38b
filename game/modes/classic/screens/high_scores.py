"""A kiosk's board for the classic game: the ten best solo games of each deck size."""

from functools import partial

from game.language import _
from game.modes.classic.play.record import ClassicGame, Unranked
from game.screens.context import Context
from game.screens.leaderboard import Signing, board_row
from game.screens.page import Page
from game.storage.leaderboard import PLACES, BoardSpec, Score
from game.ui import words
from game.ui.buttons import MainButton
from game.ui.containers import Column, Split
from game.ui.forms import Options
from game.ui.scales import (
    BODY,
    FIGURE,
    GAP,
    LABEL,
    TIGHT,
)
from game.ui.widgets import ACCENT, CENTRE, END, QUIET, Ink, Text, Widget


def board_of(cards: int) -> BoardSpec:
    return BoardSpec(ClassicGame.mode, str(cards), fewest_wins=True)


def signing_of(context: Context, game: ClassicGame) -> Signing | None:
    """A finished game's score, to sign on a kiosk's board. None at home, or if it is unranked."""
    leaderboard = context.stores.leaderboard
    if not leaderboard or game.unranked:
        return None
    score = Score(game.state.turns, game.elapsed, game=game.id)
    return Signing(leaderboard, board_of(game.setup.cards), score)


class HighScoresPage(Page):
    """Shows the board of each size. `finished` was just played, and may earn a place."""

    def __init__(self, context: Context, finished: ClassicGame | None = None) -> None:
        super().__init__(context)
        assert context.stores.leaderboard
        self._leaderboard, self._game = context.stores.leaderboard, finished
        self._signing = signing_of(context, finished) if finished else None
        self._cards = (finished.setup if finished else context.setup).cards
        self.controls.focus = "next"
        if self._may_sign:
            self.tweens.after(0, self._ask_initials)

    def content(self) -> Widget:
        names = {size: str(size) for size in self.context.policy.sizes}
        sizes = Options("cards", names, self._cards, partial(setattr, self, "_cards"), _("Cards"))
        rows, half, remark = self._rows(), PLACES // 2, self._remark()
        if self._may_sign:
            button = MainButton(_("Enter your initials"), self._ask_initials, key="next")
        else:
            button = MainButton(_("Done"), self.back, key="next")
        page = self.titled(
            _("High scores"),
            Split(Text(_("Cards"), LABEL, QUIET, CENTRE, share=0), sizes, gap=GAP),
            Split(Column(*rows[:half], gap=TIGHT), Column(*rows[half:], gap=TIGHT), gap=TIGHT),
            Split(Text(remark, BODY, ACCENT if self._may_sign else QUIET, CENTRE, share=2), button),
        )
        self.spoken += f". {remark}"
        return page

    def _rows(self) -> list[Widget]:
        board, signing = board_of(self._cards), self._signing
        scores, own = self._leaderboard.top(board), None
        if signing and signing.board == board:
            scores, own = signing.top(board), signing.place
        rows = []
        for place in range(1, PLACES + 1):
            cells = _cells(scores[place - 1], place == own) if place <= len(scores) else []
            rows.append(board_row(self.context.theme, place, cells, place == own))
        return rows

    def _remark(self) -> str:
        if self._game is None:
            return _("Play solo to get on the board. Fewest turns wins, then fastest time.")
        if self._game.unranked:
            return {
                Unranked.NOT_SOLO: _("Only a person playing solo can get on the board."),
                Unranked.ASSISTED: _("Games with help do not go on the board."),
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


def _cells(score: Score, lit: bool) -> list[Widget]:
    return [
        Text(score.initials, FIGURE, ACCENT if lit else Ink.TEXT, lines=1),
        Text(words.turns(score.points), LABEL, align=END),
        Text(words.clock(score.elapsed), BODY, QUIET, END),
    ]
