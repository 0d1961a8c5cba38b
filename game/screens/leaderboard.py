"""What every page of best scores has: rows with medals, and signing a score with initials."""

from collections.abc import Callable

from game.language import _
from game.players.initials import is_rude
from game.screens.context import Context
from game.screens.keyboard import INITIALS, Keyboard
from game.storage.leaderboard import PLACES, BoardSpec, Leaderboard, Score
from game.themes import INK
from game.ui.layout import Box
from game.ui.scales import BADGE, GAP, NUMERAL, PAD, RADIUS
from game.ui.sheet import Sheet
from game.ui.text import Align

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


def board_row(sheet: Sheet, box: Box, place: int, taken: bool, lit: bool) -> Box:
    """Lay out a row's plate and its place, and return the room beside them."""
    theme = sheet.theme
    if lit:
        sheet.panel(box, theme.raised, theme.accent, RADIUS)
    else:
        sheet.panel(box, theme.panel + ("e0" if taken else "60"), radius=RADIUS)
    medal, rest = box.inset(GAP, 0).left(BADGE, PAD)
    ink = theme.quiet
    if taken and place <= len(MEDALS):
        ink, metal = INK, MEDALS[place - 1]
        sheet.panel(medal.within(h=BADGE), metal, metal, BADGE / 2)
    sheet.text(str(place), medal, NUMERAL, ink, Align.CENTRE)
    return rest
