"""What is said of a run, for a player who listens."""

from game.engine.intents import Question
from game.language import _
from game.modes.arcade import words
from game.modes.arcade.play.cues import Announced, Awaited, Begun, Cleared, Dealt, Scored
from game.modes.arcade.play.director import RunDirector
from game.modes.arcade.rules import turns
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.table import FlipResult, Table, TurnState
from game.modes.arcade.screens import notes
from game.modes.arcade.screens.lessons import Teacher
from game.players.characters import character
from game.screens.context import Context
from game.table import cues
from game.table.speech import CardSpeech
from game.table.view import TableView
from game.ui.words import cards


class RunSpeech(CardSpeech):
    """Adds the twists, the lessons, the points, the hearts, the combo and the charms that fire."""

    def __init__(
        self, view: TableView, director: RunDirector, teacher: Teacher, context: Context
    ) -> None:
        super().__init__(view, context)
        self._director, self._teacher = director, teacher
        self._table: Table | None = None  # as it was last shown
        self._face_up: set[int] = set()
        self._taught = self._standing = ""

    def follow(self, cue: cues.Cue) -> None:
        if isinstance(cue, cues.Revealed):
            self._tell_face_up(cue)
            return
        super().follow(cue)
        match cue:
            case cues.NewTable():
                self._table, self._face_up = None, set()
            case Announced(stage, tells_twists, must_win):
                self.say(words.stage_name(stage))
                if stage.rival:
                    self.say(words.duel_rule(must_win))
                for twist in stage.twists if tells_twists else ():
                    self.say(words.spoken(twist))
            case Dealt(table):
                self._table = table
                told = words.table_name(table.stage.number), cards(len(table.left)), _hearts(table)
                self.say(". ".join(filter(None, (*told, _target(table)))))
                self.say(self.describe_layout())
                self._say_cards(self._view.open, news=True)
            case Begun(fired=fired) if fired:
                self.say(_charm_names(fired))
            case cues.Dealing(slots) if self._table:
                self._tell(_("New cards at {places}").format(places=self._places(slots)))
            case Scored(flip, table):
                self._table = table
                self._announce_outcome(flip, table)
            case Awaited(table):
                self._table = table
                self._advise(table)
            case Cleared(table, progress):
                self.say(f"{words.verdict(table)} {words.points(turns.tally(table).total)}")
                if missed := words.shortfall(table):
                    self.say(missed)
                if progress.hearts > table.hearts:
                    self.say(_("You get a heart back."))

    def answer(self, question: Question) -> None:
        if not (table := self._table):
            return
        if question is Question.SCORE:
            score = words.points(self._director.record.score)
            told = score, _hearts(table), _duel(table), _target(table), _quote(table)
            self.reply(". ".join(filter(None, told)))
        elif question is Question.PAIRS_LEFT:
            self.reply(f"{cards(len(table.left))}. {notes.standing(table).text}")
        else:
            super().answer(question)
        if question is Question.GRID and table.unseen and table.stage.dog_ears:
            self.say(_("Not yet seen: {places}").format(places=self._places(table.unseen)))
        favoured = {slot for charm in table.charms for slot in charm.favoured(table)}
        if question is Question.GRID and favoured:
            self.say(_("Worth more: {places}").format(places=self._places(favoured)))

    def _places(self, slots: frozenset[int] | set[int]) -> str:
        return ", ".join(map(self.place, sorted(slots, key=self._view.place_of)))

    def _tell_face_up(self, cue: cues.Revealed) -> None:
        """Name only the cards that have just begun to lie face up."""
        if new := {slot: face for slot, face in cue.faces.items() if slot not in self._face_up}:
            self._voice.announce(_("Face up:"))
            self._say_cards(new, news=True)
        self._face_up = set(cue.faces)

    def _advise(self, table: Table) -> None:
        """Say a new lesson, and how things stand if that has changed."""
        lesson, standing = self._teacher.lesson, notes.standing(table).text
        if lesson and lesson.id != self._taught:
            self._taught = lesson.id
            self.say(lesson.text)
        if standing != self._standing:
            self._standing = standing
            self.say(standing)

    def _announce_outcome(self, flip: FlipResult, table: Table) -> None:
        announce = self._voice.announce
        if flip.pay:
            announce(f"{_('A match!')} {words.points(flip.pay.points)}")
        elif flip.outcome is TurnState.PAIR:
            announce(f"{_('A match!')} {_duel(table)}")
        elif flip.slip:
            announce(f"{notes.slip(flip, table).text} {_hearts(table)}")
        elif flip.outcome is TurnState.MISS:
            announce(_("No match."))
        if flip.fired:
            announce(_charm_names(flip.fired))
        if (flip.pay or flip.slip) and table.hearts and not table.cleared:
            announce(_("Combo {times}").format(times=turns.quote(table).combo))


def _hearts(table: Table) -> str:
    return "" if table.stage.gentle else words.hearts(table.hearts)


def _target(table: Table) -> str:
    if table.on_target:
        return _("Target reached!")
    short = table.stage.target - table.points
    return _("{points} to the target").format(points=words.points(short)) if short > 0 else ""


def _duel(table: Table) -> str:
    if not table.stage.rival:
        return ""
    name = character(table.stage.host).name
    text = _("You {yours}, {name} {theirs}")
    return text.format(yours=table.pairs, name=name, theirs=table.hosts_pairs)


def _quote(table: Table) -> str:
    if table.cleared:
        return ""
    pay = turns.quote(table)
    combo = _("Combo {times}").format(times=pay.combo)
    return f"{combo}. {_('Next pair')}: {words.points(pay.points)}"


def _charm_names(names: tuple[str, ...]) -> str:
    return ", ".join(CHARMS[name].words().name for name in names)
