"""The best runs: the household's at home, and the visitors' in a kiosk."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.modes.arcade import keeping, words
from game.modes.arcade.records.calendar import MedalCalendar
from game.modes.arcade.rules.route import Difficulty
from game.modes.arcade.rules.run import Run
from game.modes.arcade.screens import art
from game.players.looks import Look, player_look
from game.screens.context import Context
from game.screens.leaderboard import Signing, board_row
from game.screens.records_parts import Section
from game.storage.leaderboard import PLACES, BoardSpec, Score
from game.themes import Theme
from game.ui.containers import Column, List, Panel, Row
from game.ui.forms import Options, Stepper
from game.ui.portraits import Portrait
from game.ui.scales import BADGE, BIG_BUTTON, BODY, COUNT, HEADING, LABEL, TIGHT, TOUCH
from game.ui.widgets import ACCENT, CENTRE, END, QUIET, Text, Widget
from game.ui.words import write_number

_EARLIER_LAYOUTS = ("full:", "endless:")  # how those of release 2's runs begin


class BoardRow(NamedTuple):
    """A row of a board."""

    place: int
    name: str
    points: int
    look: Look | None = None
    lit: bool = False


def top_scores(context: Context, board: BoardSpec) -> list[Score]:
    """A board's scores: the household's at home, and in a kiosk the visitors' if they show."""
    history = context.stores.history
    leaderboard = history.leaderboard if history else context.stores.leaderboard
    return leaderboard.top(board) if leaderboard else []


def name_of(context: Context, score: Score) -> str:
    player = context.players.get(score.player)
    return score.initials or (player.name if player else _("Guest"))


def household(context: Context, board: BoardSpec) -> list[BoardRow]:
    entries = []
    for place, score in enumerate(top_scores(context, board), 1):
        player = context.players.get(score.player)
        look = player_look(player) if player else Look(0)
        entries.append(BoardRow(place, name_of(context, score), score.points, look))
    return entries


def board_list(theme: Theme, entries: Sequence[BoardRow]) -> Widget:
    if entries:
        return List(entries, partial(_row, theme), gap=TIGHT)
    title = Text(_("No runs yet"), HEADING, align=CENTRE)
    text = Text(_("Set the score to beat!"), BODY, QUIET, CENTRE)
    return Panel(Column(Row(art.picture("marks", "trophy", BIG_BUTTON)), title, text), grow=1)


def in_words(entries: Sequence[BoardRow]) -> str:
    told = (f"{entry.place}: {entry.name}, {words.points(entry.points)}" for entry in entries)
    return ". ".join(told) or _("No runs yet")


def _row(theme: Theme, entry: BoardRow) -> Widget:
    face = [Portrait(entry.look, width=BADGE)] if entry.look else []
    points = Text(write_number(entry.points), COUNT, ACCENT, END, lines=1, height=TOUCH - TIGHT)
    return board_row(
        theme, entry.place, [*face, Text(entry.name, LABEL, lines=1), points], entry.lit
    )


class VisitorBoards:
    """A kiosk's boards. An `own` score is lit, and put in its place even if it is not signed."""

    def __init__(self, context: Context, own: Signing | None = None) -> None:
        self._context, self._own = context, own
        self._today = True
        self.spoken = ""

    def content(self) -> Widget:
        board, own = keeping.visitors_board(self._today), self._own
        scores = own.top(board) if own else top_scores(self._context, board)
        entries = [
            BoardRow(place, score.initials, score.points, lit=bool(own and score == own.score))
            for place, score in enumerate(scores, 1)
        ]
        self.spoken = in_words(entries)
        names = {True: _("Today"), False: _("All time")}
        choose = partial(setattr, self, "_today")
        return Column(
            Options("board", names, self._today, choose), board_list(self._context.theme, entries)
        )


class RunRecords:
    """Arcade's part of Scores: the household's boards, and a player's medals and earlier runs."""

    def __init__(self, context: Context) -> None:
        assert context.stores.history
        self._context, self._history = context, context.stores.history
        self._calendar = MedalCalendar()
        self._showing, self._level = "best", Difficulty.FIRST
        self.spoken = ""

    def sections(self, player: str) -> list[Section]:
        if not self._history.finished(Run.mode, player, 1):
            return []
        content = self._content(player)
        return [Section(_("Arcade"), content, self.spoken)]

    def _content(self, player: str) -> Widget:
        earlier = self._earlier_runs(player)
        names = {"best": _("Best runs"), "daily": _("Medals")}
        if earlier:
            names["earlier"] = _("Earlier rules")
        showing = self._showing if self._showing in names else "best"
        if showing == "daily":
            body = self._calendar.content(self._history.first_tries.of(player))
            self.spoken = self._calendar.spoken
        elif showing == "earlier":
            body, self.spoken = board_list(self._context.theme, earlier), in_words(earlier)
        else:
            entries = household(self._context, keeping.level_board(self._level))
            levels = {level: words.level_name(level) for level in Difficulty}
            stepper = Stepper(_("Level"), levels, self._level, partial(setattr, self, "_level"))
            body, self.spoken = (
                Column(stepper, board_list(self._context.theme, entries)),
                in_words(entries),
            )
        buttons = Options("board", names, showing, partial(setattr, self, "_showing"))
        return Column(buttons, body, grow=0)

    def _earlier_runs(self, player: str) -> list[BoardRow]:
        """Release 2's two boards, one after the other."""
        entries = []
        for layouts, name in zip(_EARLIER_LAYOUTS, (_("Arcade"), _("Endless")), strict=True):
            games = self._history.highest(Run.mode, player, layouts, PLACES)
            runs = [game for game in games if isinstance(game, Run) and game.score]
            for place, run in enumerate(runs, 1):
                entries.append(
                    BoardRow(place, f"{name} · {words.tables(run.progress.cleared)}", run.score)
                )
        return entries
