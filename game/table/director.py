"""What the table scene asks of a mode's director, and a base for directors that take turns."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto
from typing import ClassVar

from game.rules.game import Game
from game.settings import Settings
from game.table import cues
from game.table.hold import HoldTimer, Length

# About what a sighted player takes over a card, so that talking over the voice wins no record.
_UNHEARD_MS = 1000


class Director(ABC):
    """Runs a game in time, decides what each tap means, and gives cues. It needs no window.

    `table` is 0, except in a game that has a table for each seat.
    """

    @property
    @abstractmethod
    def record(self) -> Game:
        """The game as it stands, ready to be saved."""

    @property
    @abstractmethod
    def finished(self) -> bool:
        """Whether the game is decided, though its last cards may still be showing."""

    @property
    @abstractmethod
    def picking(self) -> bool:
        """Whether a person has something to choose now."""

    @property
    @abstractmethod
    def waiting(self) -> bool:
        """Whether the game cannot end until a person acts. A kiosk counts this as idle time."""

    @property
    @abstractmethod
    def awaits_tap(self) -> bool:
        """Whether play goes on at a tap anywhere on the screen, and not before."""

    @property
    def ignores_input(self) -> bool:
        """Whether only the results are to come. No stray tap may lead away from them."""
        return self.finished

    @property
    def may_doze(self) -> bool:
        """Whether frames may come late until the next input."""
        return False

    @abstractmethod
    def can_pick(self, slot: int, table: int = 0) -> bool:
        """Whether a tap on this card would turn it now."""

    @abstractmethod
    def tap(self, slot: int | None, table: int = 0) -> bool:
        """Handle a tap on a card, or with None on the felt. Returns whether play moved on.

        A tap acts now or never: nothing is queued.
        """

    @abstractmethod
    def advance(self, ms: int) -> None:
        """Let time pass."""

    def study(self) -> bool:
        """Let the CPUs think ahead for a moment. Returns True while they have more to work out."""
        return False


class Phase(Enum):
    """What is happening at a table where players take turns. A mode uses those that it needs."""

    CHOOSING = auto()  # between tables, something is to be chosen
    ANNOUNCING = auto()  # the next table is introduced
    DEALING = auto()
    FIRST_LOOK = auto()  # every card is face up
    PEEKING = auto()  # some cards are shown that nobody picked
    PICKING = auto()  # a person chooses a card
    THINKING = auto()  # a CPU does
    MISSED = auto()
    PAIRED = auto()
    READING = auto()  # the pair's fact is showing
    CLEARING = auto()  # the cards turn back or fly away
    MOVING = auto()  # cards change places
    ENDING = auto()  # the table is empty
    OVER = auto()


class GameClock:
    """Counts playing time, without the time that is spent listening to the voice."""

    def __init__(self, ms: int) -> None:
        self.ms = ms
        self._listened_ms = 0

    def advance(self, ms: int, listening: bool) -> None:
        if listening:
            self._listened_ms += ms
        else:
            self.ms, self._listened_ms = self.ms + ms, 0

    def act(self) -> None:
        """Count some of the listening, because a card was turned before the voice finished."""
        self.ms, self._listened_ms = self.ms + min(self._listened_ms, _UNHEARD_MS), 0


class TurnDirector(Director):
    """Directs one table through phases, each of which ends by time or by a tap.

    While `speaking` returns True, the clock stops, and only dealing and clearing end by time.
    """

    clock_runs: ClassVar[tuple[Phase, ...]]
    phase: Phase

    def __init__(
        self,
        elapsed: int,
        settings: Callable[[], Settings],
        cue: Callable[[cues.Cue], None],
        speaking: Callable[[], bool],
    ) -> None:
        self._settings, self._cue, self._speaking = settings, cue, speaking
        self._clock, self._hold = GameClock(elapsed), HoldTimer(settings, cue)

    @property
    def clock(self) -> int:
        return self._clock.ms

    @property
    def picking(self) -> bool:
        return self.phase is Phase.PICKING

    @property
    def lasts_until_tap(self) -> bool:
        """Whether this phase lasts until a tap, even if it is too early for one."""
        return self._hold.lasts_until_tap

    @property
    def waiting(self) -> bool:
        return self.picking or self.lasts_until_tap

    @property
    def awaits_tap(self) -> bool:
        return self._hold.awaits_tap

    @property
    def ignores_input(self) -> bool:
        """Whether only the results are to come. A last miss or fact may still wait for a tap."""
        return self.finished and self.phase not in (Phase.MISSED, Phase.READING)

    @property
    def may_doze(self) -> bool:
        return self.picking

    def tap(self, slot: int | None, table: int = 0) -> bool:
        if slot is not None and self.can_pick(slot):
            if not self.picking:
                self._go_straight_on()
            self._clock.act()
            self._flip(slot)
            return True
        if self._hold.can_skip:
            self._end_phase()
            return True
        return False

    def advance(self, ms: int) -> None:
        speaking = self._speaking()
        if self.phase in self.clock_runs and not self.finished:
            self._clock.advance(ms, speaking)
        waits_for_voice = speaking and self.phase not in (Phase.DEALING, Phase.CLEARING)
        if self._hold.advance(ms) and not waits_for_voice:
            self._end_phase()

    def _enter(
        self,
        phase: Phase,
        length: Length = None,
        *,
        skip_after: int | None = None,
        look: bool = False,
    ) -> None:
        """Begin a phase. `HoldTimer.start` explains the other arguments."""
        self.phase = phase
        self._hold.start(length, skip_after=skip_after, look=look)

    def _end_game(self) -> None:
        self._enter(Phase.OVER)
        self._cue(cues.Ended())

    @abstractmethod
    def _flip(self, slot: int) -> None:
        """Turn a card, give its cues and enter the next phase."""

    def _go_straight_on(self) -> None:
        """Clear the last turn's cards. Only a mode that allows a pick during a hold needs this."""

    @abstractmethod
    def _end_phase(self) -> None:
        """Go on to whatever follows this phase."""
