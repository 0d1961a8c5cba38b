"""What a newcomer is told, one line at a time, when each thing first matters."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.language import _
from game.modes.arcade import words
from game.modes.arcade.rules.table import PairMark, Table


class Lesson(NamedTuple):
    id: str  # it is stored
    text: str
    mark: PairMark | None = None  # that it is about


class Teacher:
    """Gives each lesson once. It is `learnt` when the player has played on with it in sight."""

    def __init__(self, known: set[str], learnt: Callable[[str], None]) -> None:
        self._known, self._learnt = known, learnt
        self.lesson: Lesson | None = None
        self._due = (0, 0)  # the table, and its turn at which the lesson is over

    def look(self, table: Table) -> None:
        """Choose the lesson for a turn that is about to begin."""
        if table.up or table.hosts_turn:
            return
        turn = table.pairs + table.misses
        if self.lesson and (table.stage.number, turn) < self._due:
            return
        if self.lesson:
            self._known.add(self.lesson.id)
            self._learnt(self.lesson.id)
        self.lesson = next((one for one in _lessons(table) if one.id not in self._known), None)
        self._due = table.stage.number, turn + 1


def _lessons(table: Table) -> Iterator[Lesson]:
    """Those that fit this moment, the most pressing first."""
    seen = table.seen & table.left
    yield Lesson("turn", _("Turn two cards, and find a pair."))
    if seen - table.face_up and table.stage.dog_ears and not table.stage.gentle:
        yield Lesson(
            "slip",
            _("You’ve seen the dog-eared cards. A wrong one as your second card costs a heart."),
        )
        if table.unseen:
            yield Lesson("explore", _("Not sure? Turn a new card. That is always free."))
    for mark in PairMark:
        if any(table.mark(slot) is mark for slot in seen):
            yield Lesson(mark, words.mark_rule(mark), mark)
    if table.pairs_left == 1:
        yield Lesson("jackpot", _("The last pair is the jackpot. It pays triple!"))
    if table.pairs:
        yield Lesson("combo", _("Every pair raises your combo, so the next pays more."))
    if table.face_up:
        yield Lesson("face-up", _("A card that lies face up can be picked like any other."))
    if table.charms:
        yield Lesson("charms", _("Tap your charms to see what they do."))
