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
    """Gives each lesson until it has been read, and then tells `learnt`."""

    def __init__(self, known: set[str], learnt: Callable[[str], None]) -> None:
        self._known, self._learnt = known, learnt
        self.lesson: Lesson | None = None
        self._given = (0, 0)  # the table, and its turn

    @property
    def unread(self) -> bool:
        return self.lesson is not None and self.lesson.id not in self._known

    def has_read(self, lesson: Lesson) -> None:
        self._known.add(lesson.id)
        self._learnt(lesson.id)

    def look(self, table: Table) -> None:
        """Choose the lesson for a turn that is about to begin. An unread one stays, if it fits."""
        turn = table.stage.number, table.pairs + table.misses
        if table.up or table.hosts_turn or turn == self._given:
            return
        due = [one for one in _lessons(table) if one.id not in self._known]
        self.lesson = self.lesson if self.lesson in due else next(iter(due), None)
        self._given = turn


def _lessons(table: Table) -> Iterator[Lesson]:
    """Those that fit this moment, the most pressing first."""
    seen = table.seen & table.left
    if table.stage.number == 1 and not (table.pairs or table.misses):
        yield Lesson("turn", _("Turn two cards, and find a pair."))
    if table.pairs_left == 1:
        yield Lesson("jackpot", _("The last pair is the jackpot. It pays triple!"))
    can_slip = seen - table.face_up and table.stage.dog_ears and not table.stage.gentle
    if can_slip:
        yield Lesson(
            "slip",
            _("You’ve seen the dog-eared cards. A wrong one as your second card costs a heart."),
            PairMark.HEART,
        )
    if table.stage.rival:
        return  # the line is needed to say whose turn it is
    if table.pairs and not table.stage.gentle:
        yield Lesson("combo", _("Every pair raises your combo, so the next pays more."))
    if table.stage.target and table.pairs and not table.on_target:
        yield Lesson("target", _("Fill the bar, and a rare charm will be on offer."))
    if can_slip and table.unseen:
        yield Lesson("explore", _("Not sure? Turn a new card. That is always free."))
    for mark in PairMark:
        if any(table.mark(slot) is mark for slot in seen):
            yield Lesson(mark, words.mark_rule(mark), mark)
    if table.face_up:
        yield Lesson("face-up", _("A card that lies face up can be picked like any other."))
    if table.charms:
        yield Lesson("charms", _("Tap your charms to see what they do."))
