"""Runs an Arcade run in time: its choices, and table after table."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.modes.arcade.play.cpu import Cpu, sight
from game.modes.arcade.play.cues import (
    Announced,
    Asked,
    Awaited,
    Begun,
    Cleared,
    Dealt,
    Decided,
    Scored,
)
from game.modes.arcade.play.marks import badge
from game.modes.arcade.play.simulation import host_cpu, usual_style
from game.modes.arcade.rules import turns
from game.modes.arcade.rules.progress import Deal, RunProgress
from game.modes.arcade.rules.route import HOSTS
from game.modes.arcade.rules.run import Run
from game.modes.arcade.rules.table import (
    FlipResult,
    HalfTurn,
    Movement,
    Shift,
    Table,
    TurnState,
    Wave,
)
from game.players.characters import Manner, character
from game.rules import events
from game.rules.cards import Face
from game.rules.dealing import chance
from game.rules.setup import Seat
from game.settings import Hold, Settings
from game.table import cues, pacing
from game.table.director import Phase, TurnDirector
from game.table.layout import Layout

PLAYER, HOST = 0, 1  # seats

_TITLE, _A_RULE = 1200, 1700  # the time to read an announcement
_SHIFT, _HALF_TURN = 1800, 2800
_LAST_FLIP, _JACKPOT = 700, 1500
_TALLY, _A_BONUS = 1900, 700
_HASTE = 0.7  # of the time that a CPU takes in a classic game
_CPU_CHOOSES = 700


class RunDirector(TurnDirector):
    """Directs a run. `save` is called with it before any cue shows what has changed."""

    clock_runs = (Phase.PICKING, Phase.THINKING, Phase.MISSED, Phase.PAIRED)

    def __init__(
        self,
        run: Run,
        settings: Callable[[], Settings],
        dealer: Callable[[Run], Deal],
        cue: Callable[[cues.Cue], None],
        save: Callable[[Run], None] = lambda run: None,
        speaking: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__(run.elapsed, settings, cue, speaking)
        self._run, self._dealer, self._save = run, dealer, save
        level = run.setup.seats[PLAYER].level
        self._style = usual_style(level) if level else None  # of a CPU in the player's seat
        self._deal: Deal | None = None  # dealt, and not yet begun
        self._cpus: dict[int, Cpu] = {}  # by seat
        self._aim = 0  # the slot that a CPU is reaching for
        self._movements: list[Movement] = []  # still to be shown
        self._face_up: frozenset[int] = frozenset()  # as they are shown
        self._enter(Phase.ENDING, 0)

    @property
    def record(self) -> Run:
        return replace(self._run, elapsed=self.clock)

    @property
    def progress(self) -> RunProgress:
        return self._run.progress

    @property
    def finished(self) -> bool:
        return self._run.finished

    @property
    def ignores_input(self) -> bool:
        """The last tally may be waiting for a tap."""
        return super().ignores_input and self.phase is not Phase.ENDING

    @property
    def table(self) -> Table:
        """The latest table that has begun."""
        return self.progress.tables[-1]

    def can_pick(self, slot: int, table: int = 0) -> bool:
        if self.phase in (Phase.MISSED, Phase.PAIRED):
            # A player may go straight on to another card, unless there is something to watch.
            last = self._last
            plain = not (self._movements or last.slip or self._seat in self._cpus)
            seen = self._hold.waited >= pacing.FLIP and slot not in last.slots
            return plain and seen and self.table.can_flip(slot)
        return self.picking and self.table.can_flip(slot)

    def answer(self, index: int) -> None:
        """Make the decision that is due. Play goes on when there is none left."""
        self._change(self._run.with_choice(index))
        self._cue(Decided(self.progress))
        if self._style or not self.progress.decision:
            self._enter(Phase.ENDING, 0)

    @property
    def _last(self) -> FlipResult:
        return self.progress.flips[-1]

    @property
    def _seat(self) -> int:
        """Who is to play."""
        return HOST if self.table.hosts_turn else PLAYER

    @property
    def _by_person(self) -> bool:
        return self._style is None

    def _faces(self, slots: Iterable[int]) -> dict[int, Face]:
        return {slot: self.table.cards[slot].face for slot in slots}

    def _unhurried(self, ms: int) -> int:
        """A slow pace lengthens it, and a fast one does not shorten it."""
        return max(ms, pacing.paced(ms, self._settings()))

    def _change(self, run: Run) -> None:
        self._run = run
        self._save(self.record)

    def _end_phase(self) -> None:
        match self.phase:
            case Phase.ENDING:
                self._go_to_table()
            case Phase.CHOOSING:
                assert self._style
                assert self.progress.decision
                self.answer(self._style.answer(self.progress, self.progress.decision))
            case Phase.ANNOUNCING:
                self._deal_table()
            case Phase.DEALING:
                self._cue(cues.Laid())
                self._begin()
            case Phase.PEEKING:
                self._turn_back(self.table.flashed)
            case Phase.THINKING:
                self._flip(self._aim)
            case Phase.MISSED | Phase.PAIRED:
                self._clear()
            case Phase.CLEARING | Phase.MOVING:
                self._go_on()

    # Between tables.

    def _go_to_table(self) -> None:
        progress = self.progress
        if progress.finished:
            self._end_game()
        elif progress.table:
            self._resume()
        elif progress.decision:
            self._enter(Phase.CHOOSING, _CPU_CHOOSES if self._style else None)
            self._cue(cues.NewTable(None, self._run.setup.deck))
            self._cue(Asked())
        else:
            self._announce()

    def _announce(self) -> None:
        """Introduce a table, unless it is played just as the one before it was."""
        stage, before = self.progress.stage, self.progress.done[-1:]
        new_twists = not before or before[0].stage.twists != stage.twists
        if not (rules := len(stage.twists) * new_twists + bool(stage.rival)):
            self._deal_table()
            return
        ms = self._unhurried(_TITLE + _A_RULE * rules)
        self._enter(Phase.ANNOUNCING, ms, skip_after=pacing.SKIP_AFTER, look=self._by_person)
        self._cue(cues.NewTable(None, self._run.setup.deck))
        self._cue(Announced(stage, new_twists, self.progress.must_win))

    def _deal_table(self) -> None:
        self._deal = self._dealer(self._run)
        self._show_deal(self._deal, self.progress.laid(self._deal))

    def _resume(self) -> None:
        """No face is shown again. A movement is, since it may have been missed."""
        table = self.table
        if self.progress.flips and self._last.unmoved:
            table, self._movements = self._last.unmoved, list(self._last.movements)
        self._show_deal(self._run.deals[-1], table)

    def _show_deal(self, deal: Deal, table: Table) -> None:
        self._enter(Phase.DEALING, pacing.DEAL, skip_after=0)
        stage, self._face_up = table.stage, frozenset()
        host = Seat(HOSTS[stage.host].level, portrait=stage.host)
        faces = sorted((card.face for card in deal.cards), key=str)
        layout = Layout(table.grid, stage.pattern, table.seed)
        self._cue(cues.NewTable(layout, deal.deck, faces, (*self._run.setup.seats, host)))
        seat = HOST if table.hosts_turn else PLAYER
        up = (_shown(table, seat, table.up[: count + 1]) for count in range(len(table.up)))
        self._cue(
            cues.Position(
                table.left,
                up=tuple(up),
                places=table.places,
                dog_eared=table.seen.difference(table.up) if stage.dog_ears else frozenset(),
                upside_down=table.upside_down,
            )
        )
        self._cue(cues.Dealing(table.left))
        self._show_marks(table, table.left)
        self._cue(Dealt(table))

    def _show_marks(self, table: Table, slots: Iterable[int]) -> None:
        marks = ((slot, table.mark(slot)) for slot in slots)
        self._cue(cues.Marked({slot: badge(mark) for slot, mark in marks if mark}))

    def _begin(self) -> None:
        deal, self._deal = self._deal, None
        if deal:
            fired = turns.shaped_by(self.progress.laid(deal))
            self._change(self._run.with_table(deal))
            self._cue(Begun(self.table, fired))
        self._seat_cpus()
        if deal and self.table.flashed:
            self._flash()
        else:
            self._go_on()

    def _seat_cpus(self) -> None:
        """Give each CPU a memory of all that has been shown at this table."""
        player = self._style.cpu(self.table) if self._style else None
        seated = {PLAYER: player, HOST: host_cpu(self.table)}
        self._cpus = {seat: cpu for seat, cpu in seated.items() if cpu}
        for flip in self.progress.flips:
            for cpu in self._cpus.values():
                cpu.see(flip)

    def _flash(self) -> None:
        """Show one card of each pair. A stray tap must not cost this one look."""
        settings, slots = self._settings(), self.table.flashed
        ms = max(pacing.first_look(settings, len(slots)), pacing.miss(settings))
        skip_after = pacing.SKIP_AFTER if settings.hold is Hold.UNTIL_TAPPED else None
        self._enter(Phase.PEEKING, ms, skip_after=skip_after, look=self._by_person)
        self._cue(cues.Peeked(self._faces(slots)))

    # A turn.

    def _flip(self, slot: int) -> None:
        before, seat = self.table, self._seat
        self._change(self._run.with_flip(slot))
        flip, table = self._last, self.table
        for cpu in self._cpus.values():
            cpu.see(flip)
        self._movements = list(flip.movements)
        ms = _LAST_FLIP if table.cleared and not flip.by_host else pacing.FLIP
        self._cue(cues.Turned(_shown(before, seat, flip.slots), ms=ms))
        self._cue(Scored(flip, table, self.progress.score_before_bonuses, ms))
        if flip.outcome is TurnState.OPEN:
            self._go_on()
        elif flip.outcome is TurnState.MISS:
            self._miss(flip, seat)
        else:
            self._pair(flip, seat, ms)

    def _miss(self, flip: FlipResult, seat: int) -> None:
        """Hold a miss. A slip lasts longer, and shows the right card."""
        lesson = pacing.ANSWER + pacing.FLIP if flip.slip else 0
        self._enter(
            Phase.MISSED,
            lambda: pacing.miss(self._settings()) + lesson,
            skip_after=pacing.SKIP_AFTER + lesson,
            look=self._by_person,
        )
        self._cue(cues.Missed(seat, flip.slots, blamed=flip.slot if flip.slip else None))
        if flip.slip:
            self._cue(cues.Peeked(self._faces(flip.right), is_answer=True))

    def _pair(self, flip: FlipResult, seat: int, ms: int) -> None:
        settings, last, pay = self._settings(), self.table.cleared, flip.pay
        if last:
            self._enter(
                Phase.PAIRED, ms + self._unhurried(_JACKPOT) if pay else pacing.moment(settings)
            )
        else:
            self._enter(Phase.PAIRED, pacing.pair(settings), skip_after=pacing.SKIP_AFTER)
        strength, points = (pay.combo // 2 + 1, pay.points) if pay else (1, 0)
        score = self.progress.score_before_bonuses
        self._cue(cues.Paired(seat, flip.slots, strength, score, last, points=points, ms=ms))

    def _go_straight_on(self) -> None:
        self._clear()

    def _clear(self) -> None:
        last, table = self._last, self._last.unmoved or self.table
        if last.outcome is TurnState.MISS:
            self._turn_back((*last.slots, *last.right))
            return
        unseen = max(0, pacing.pair(self._settings()) - self._hold.waited)
        seat, scores = HOST if last.by_host else PLAYER, (table.pairs, table.hosts_pairs)
        self._cue(cues.Collected(seat, last.slots, scores, table.pairs_left, unseen))
        if self._movements or table.cleared:
            self._enter(Phase.CLEARING, unseen + pacing.FLIGHT)
        else:
            self._go_on()  # nobody need wait for the pair to land

    def _turn_back(self, slots: Iterable[int]) -> None:
        self._show_face_up()
        self._cue(cues.TurnedBack(tuple(slots), dog_ear=self.table.stage.dog_ears))
        self._enter(Phase.CLEARING, pacing.FLIP)

    def _show_face_up(self) -> None:
        """Bring the view up to date with the cards that lamps and charms keep face up."""
        if self.table.face_up != self._face_up:
            self._face_up = self.table.face_up
            self._cue(cues.Revealed(self._faces(self._face_up)))

    def _go_on(self) -> None:
        """Begin whatever comes next, now that no cards are being looked at."""
        table = self.table
        self._show_face_up()
        if not table.hearts:
            self._end_game()
        elif table.cleared:
            ms = self._unhurried(_TALLY + _A_BONUS * (table.perfect + 2 * bool(table.stage.rival)))
            self._enter(Phase.ENDING, ms, skip_after=pacing.SKIP_AFTER, look=self._by_person)
            self._cue(Cleared(table, self.progress, ms))
        elif self._movements:
            self._move(self._movements.pop(0))
        else:
            self._await_card(table)

    def _move(self, movement: Movement) -> None:
        match movement:
            case Shift(places):
                self._enter(Phase.MOVING, ms := self._unhurried(_SHIFT))
                self._cue(cues.Moved(places, ms))
            case HalfTurn():
                self._enter(Phase.MOVING, ms := self._unhurried(_HALF_TURN))
                self._cue(cues.Spun(ms))
            case Wave(slots):
                self._enter(Phase.MOVING, pacing.DEAL)
                self._cue(cues.Dealing(frozenset(slots)))
                self._show_marks(self.table, slots)

    def _await_card(self, table: Table) -> None:
        seat = self._seat
        self._cue(Awaited(table))
        if seat not in self._cpus:
            self._enter(Phase.PICKING)
            return
        choice = self._cpus[seat].choose(sight(table))
        ms = pacing.thinking(
            self._settings(),
            chance(table.seed, f"thinking:{len(self.progress.flips)}"),
            second=bool(table.up),
            sure=choice.remembered,
            manner=character(table.stage.host).manner if seat == HOST else Manner.STEADY,
            haste=_HASTE,
        )
        self._aim = choice.slot
        self._enter(Phase.THINKING, ms)
        self._cue(cues.Aimed(seat, choice, ms))


def _shown(table: Table, seat: int, slots: tuple[int, ...]) -> events.Flip:
    """The latest of a turn's cards, as a view is told of it. Its outcome is a cue of its own."""
    first = slots[0] if len(slots) > 1 else None
    return events.Flip(seat, slots[-1], table.cards[slots[-1]], events.Outcome.FIRST, first)
