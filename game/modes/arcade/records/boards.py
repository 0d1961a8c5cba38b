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
from game.storage.leaderboard import PLACES, BoardSpec, Score
from game.ui.containers import Column, List, Panel, Row
from game.ui.forms import Options, Stepper
from game.ui.layout import Box
from game.ui.portraits import portrait
from game.ui.scales import BADGE, BIG_BUTTON, BODY, COUNT, HEADING, LABEL, TIGHT, TOUCH
from game.ui.scrolling import Scroller
from game.ui.sheet import Sheet
from game.ui.widgets import ACCENT, CENTRE, END, QUIET, Drawing, Text, Widget
from game.ui.words import write_number

_EARLIER_LAYOUTS = ("full:", "endless:")  # how those of release 2's runs begin


class Entry(NamedTuple):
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


def household(context: Context, board: BoardSpec) -> list[Entry]:
    entries = []
    for place, score in enumerate(top_scores(context, board), 1):
        player = context.players.get(score.player)
        look = player_look(player) if player else Look(0)
        entries.append(Entry(place, name_of(context, score), score.points, look))
    return entries


def board_list(entries: Sequence[Entry]) -> Widget:
    if entries:
        return List(entries, lambda entry: Drawing(_lay_entry, entry, height=TOUCH), gap=TIGHT)
    title = Text(_("No runs yet"), HEADING, align=CENTRE)
    text = Text(_("Set the score to beat!"), BODY, QUIET, CENTRE)
    return Panel(Column(Row(art.picture("marks", "trophy", BIG_BUTTON)), title, text), grow=1)


def in_words(entries: Sequence[Entry]) -> str:
    told = (f"{entry.place}: {entry.name}, {words.points(entry.points)}" for entry in entries)
    return ". ".join(told) or _("No runs yet")


def _lay_entry(sheet: Sheet, box: Box, entry: Entry) -> None:
    face = Drawing(portrait, entry.look, width=BADGE) if entry.look else None
    points = Text(write_number(entry.points), COUNT, ACCENT, END, lines=1)
    row = Row(face, Text(entry.name, LABEL, lines=1), points)
    row.place(sheet, board_row(sheet, box, entry.place, True, entry.lit))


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
            Entry(place, score.initials, score.points, lit=bool(own and score == own.score))
            for place, score in enumerate(scores, 1)
        ]
        self.spoken = in_words(entries)
        names = {True: _("Today"), False: _("All time")}
        choose = partial(setattr, self, "_today")
        return Column(Options("board", names, self._today, choose), board_list(entries))


class RunRecords:
    """The Arcade tab of Records: the household's boards, and a player's medals and earlier runs."""

    def __init__(self, context: Context) -> None:
        assert context.stores.history
        self._context, self._history = context, context.stores.history
        self._calendar = MedalCalendar()
        self._showing, self._level = "best", Difficulty.FIRST
        self.spoken = ""

    @property
    def title(self) -> str:
        return _("Arcade")

    def has_any(self, player: str) -> bool:
        best = self._history.highest(Run.mode, player, "", 1)
        return any(isinstance(run, Run) and run.score for run in best)

    def build(self, sheet: Sheet, box: Box, player: str, scroller: Scroller) -> str:
        self.content(player).place(sheet, box)
        return self.spoken

    def content(self, player: str) -> Widget:
        earlier = self._earlier_runs(player)
        names = {"best": _("Best runs"), "daily": _("Medals")}
        if earlier:
            names["earlier"] = _("Earlier rules")
        showing = self._showing if self._showing in names else "best"
        if showing == "daily":
            body = self._calendar.content(self._history.first_tries.of(player))
            self.spoken = self._calendar.spoken
        elif showing == "earlier":
            body, self.spoken = board_list(earlier), in_words(earlier)
        else:
            entries = household(self._context, keeping.level_board(self._level))
            levels = {level: words.level_name(level) for level in Difficulty}
            stepper = Stepper(_("Level"), levels, self._level, partial(setattr, self, "_level"))
            body, self.spoken = Column(stepper, board_list(entries)), in_words(entries)
        buttons = Options("board", names, showing, partial(setattr, self, "_showing"))
        return Column(buttons, body, grow=1)

    def _earlier_runs(self, player: str) -> list[Entry]:
        """Release 2's two boards, one after the other."""
        entries = []
        for layouts, name in zip(_EARLIER_LAYOUTS, (_("Arcade"), _("Endless")), strict=True):
            games = self._history.highest(Run.mode, player, layouts, PLACES)
            runs = [game for game in games if isinstance(game, Run) and game.score]
            for place, run in enumerate(runs, 1):
                entries.append(
                    Entry(place, f"{name} · {words.tables(run.progress.cleared)}", run.score)
                )
        return entries
