"""What every page of best scores has: rows with medals, and signing a score with initials."""

from collections.abc import Callable, Sequence

from game.language import _
from game.players.initials import is_rude
from game.screens.context import Context
from game.screens.keyboard import INITIALS, Keyboard
from game.storage.leaderboard import PLACES, BoardSpec, Leaderboard, Score
from game.themes import INK, Theme
from game.ui.containers import Aligned, Panel, Row
from game.ui.scales import BADGE, GAP, HAIR, LABEL, NUMERAL, RADIUS
from game.ui.widgets import CENTRE, QUIET, Text, Widget

MEDALS = ("#f2c14e", "#d5dbe1", "#dc9a62")
UNSIGNED = "? ? ?"


class Signing:
    """A visitor's new score, which goes on a kiosk's board once they give their initials."""

    def __init__(self, leaderboard: Leaderboard, board: BoardSpec, score: Score) -> None:
        self._leaderboard, self.board = leaderboard, board
        signed = (old for old in leaderboard.top(board) if old.game == score.game)
        self.score = next(signed, score._replace(initials=UNSIGNED))
        self.refused = False  # the last initials were rude

    @property
    def place(self) -> int | None:
        """The place that the score has, or would get. None if that is off the board."""
        return self._leaderboard.place(self.board, self.score)

    @property
    def is_open(self) -> bool:
        """Whether the score has earned a place, and is not yet signed."""
        return self.score.initials == UNSIGNED and self.place is not None

    def top(self, board: BoardSpec) -> list[Score]:
        """The scores of a board that this one is for, with it in its place even if unsigned."""
        scores, place = self._leaderboard.top(board), self._leaderboard.place(board, self.score)
        if place and self.score not in scores:
            scores.insert(place - 1, self.score)
        return scores[:PLACES]

    def ask(self, context: Context, then: Callable[[], object]) -> None:
        """Open the keyboard, store the score under any decent initials, and call `then`."""

        def sign(initials: str) -> None:
            self.refused = is_rude(initials)
            if initials and not self.refused:
                self.score = self.score._replace(initials=initials)
                self._leaderboard.add(self.board, self.score)
                context.audio.play("streak3")
            then()

        context.go.open(Keyboard(context, _("Your initials"), INITIALS, "", sign))


def board_row(theme: Theme, place: int, cells: Sequence[Widget], lit: bool = False) -> Widget:
    """Return a board's row: its place, perhaps on a medal, and its cells. With none it is free."""
    medalled = bool(cells) and place <= len(MEDALS)
    number: Widget = Text(
        str(place), NUMERAL, INK if medalled else QUIET, CENTRE, width=BADGE, height=BADGE
    )
    if medalled:
        number = Panel(number, 0, MEDALS[place - 1], MEDALS[place - 1], BADGE / 2)
    row = Row(Aligned(number, share=0), *cells or [Text("· · ·", LABEL, theme.line)], exact=True)
    fill = theme.raised if lit else theme.panel + ("e0" if cells else "60")
    return Panel(row, (GAP, HAIR), fill, theme.accent if lit else None, RADIUS, grow=1)
