"""What the line above the cards says: news for a while, then a lesson or how things stand."""

from functools import partial

from game.engine.tweens import Tweens
from game.modes.arcade.rules.table import Table
from game.modes.arcade.screens import notes
from game.modes.arcade.screens.lessons import Lesson, Teacher
from game.modes.arcade.screens.notes import Note, Tone

NEWS_MS = 2200
_READING_MS = 3000


class News:
    """Keeps the `note` that is showing. With no teacher there are no lessons."""

    def __init__(self, tweens: Tweens, teacher: Teacher | None) -> None:
        self._tweens, self._teacher = tweens, teacher
        self.table: Table | None = None  # as it is shown
        self.note, self._until = Note(), 0

    @property
    def warns(self) -> bool:
        """Whether the lesson on slips is showing."""
        lesson = self._teacher and self._teacher.lesson
        return bool(lesson and lesson.id == "slip" and self.note.tone is Tone.LESSON)

    @property
    def is_being_read(self) -> bool:
        """Whether a pair's sum must wait. Only the lesson on slips matters so much."""
        return bool(self.warns and self._teacher and self._teacher.unread)

    def tell(self, note: Note, ms: int = 0) -> None:
        """Show news. With no `ms`, it stays until the next turn."""
        self.note, self._until = note, self._tweens.now + ms
        if ms:
            self._tweens.after(ms, partial(self._end, self._until))

    def await_turn(self, table: Table) -> None:
        if self._teacher:
            self._teacher.look(table)
        if table.hosts_turn and self.note.pay:  # why the turn has passed matters more than the sum
            self._until = self._tweens.now
        self._end(self._until)

    def _end(self, until: int) -> None:
        """End the news that was to last until then, if it is still showing and is due."""
        if until != self._until or until > self._tweens.now:
            return
        table, lesson = self.table, self._teacher and self._teacher.lesson
        if not table or table.cleared:
            self.note = Note()
        elif lesson and not table.hosts_turn:
            self._teach(lesson)
        else:
            self.note = notes.standing(table)

    def _teach(self, lesson: Lesson) -> None:
        """Show a lesson. It is over only once it has stayed for long enough to be read."""

        def check() -> None:
            if self._teacher and self.note is note:
                self._teacher.has_read(lesson)

        note = Note(lesson.text, Tone.LESSON, lesson.mark)
        if note != self.note:
            self.note = note
            self._tweens.after(_READING_MS, check)
