"""Runs an Arcade run in time, table after table."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.modes.arcade.play.cpu import Cpu
from game.modes.arcade.play.cues import Announced, Awaited, Cleared, Dealt, Scored
from game.modes.arcade.play.run import Deal, Run
from game.modes.arcade.play.table import Flip, Outcome, Table
from game.rules import events
from game.rules.cards import Face
from game.settings import Hold, Settings
from game.table import cues, pacing
from game.table.director import Phase, TurnDirector
from game.table.layout import Layout

_FIRST_TWIST, _ANOTHER_TWIST = 4200, 1500  # to be shown before the deal
_SWAP, _HALF_TURN, _CLEARED = 2000, 2800, 1700
_CPU_THINKS = 620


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
        self._by_person = bool(run.setup.people)
        self._deal: Deal | None = None  # dealt, and not yet begun
        self._cpu: Cpu | None = None
        self._move: Flip | None = None  # whose swap or half turn is still to be shown
        self._enter(Phase.ENDING, 0)

    @property
    def record(self) -> Run:
        return replace(self._run, elapsed=self.clock)

    @property
    def finished(self) -> bool:
        return self._run.finished

    @property
    def table(self) -> Table:
        return self._run.played[-1].table

    def can_pick(self, slot: int, table: int = 0) -> bool:
        if self.phase in (Phase.MISSED, Phase.PAIRED):
            # A player may go straight on to another card, unless there is something to watch.
            last = self._last
            plain = not (self._move or last.cost_heart or self._cpu)
            seen = self._hold.waited >= pacing.FLIP and slot not in last.slots
            return plain and seen and self.table.can_flip(slot)
        return self.picking and self.table.can_flip(slot)

    @property
    def _last(self) -> Flip:
        return self._run.played[-1].flips[-1]

    def _faces(self, slots: Iterable[int]) -> dict[int, Face]:
        return {slot: self.table.cards[slot].face for slot in slots}

    def _unhurried(self, ms: int) -> int:
        """A slow pace lengthens it, and a fast one does not shorten it."""
        return max(ms, pacing.paced(ms, self._settings()))

    def _end_phase(self) -> None:
        match self.phase:
            case Phase.ENDING:
                self._go_to_table()
            case Phase.ANNOUNCING:
                self._deal_table()
            case Phase.DEALING:
                self._cue(cues.Laid())
                self._begin()
            case Phase.PEEKING:
                self._turn_back(self.table.flashed)
            case Phase.THINKING:
                assert self._cpu
                self._flip(self._cpu.choose(self.table.left, self.table.seen, self.table.up))
            case Phase.MISSED | Phase.PAIRED:
                self._clear()
            case Phase.CLEARING | Phase.MOVING:
                self._go_on()

    def _go_to_table(self) -> None:
        run = self._run
        if run.finished:
            self._end_game()
        elif len(run.deals) > run.cleared:
            self._resume()
        elif run.stage.twists:
            ms = self._unhurried(_FIRST_TWIST + _ANOTHER_TWIST * (len(run.stage.twists) - 1))
            self._enter(Phase.ANNOUNCING, ms, skip_after=pacing.SKIP_AFTER, look=self._by_person)
            self._cue(cues.NewTable(None, (run.deals[-1] if run.deals else run.setup).deck))
            self._cue(Announced(run.stage))
        else:
            self._deal_table()

    def _deal_table(self) -> None:
        self._deal = self._dealer(self._run)
        self._show_deal(self._deal, self._run.next_table(self._deal))

    def _show_deal(self, deal: Deal, table: Table) -> None:
        self._enter(Phase.DEALING, pacing.DEAL, skip_after=0)
        layout = Layout(deal.grid, table.stage.pattern, table.seed)
        faces = sorted((card.face for card in table.cards), key=str)
        self._cue(cues.NewTable(layout, deal.deck, faces))
        self._cue(
            cues.Position(
                table.left,
                up=tuple(_shown(table, table.up[: n + 1]) for n in range(len(table.up))),
                places=table.places,
                dog_eared=table.seen.difference(table.up),
                upside_down=table.turned,
            )
        )
        self._cue(cues.Dealing(table.left))
        self._cue(Dealt(table))

    def _resume(self) -> None:
        """No face is shown again. A move is, since it may have been missed and shows no face."""
        table, flips = self._run.played[-1]
        if flips and (flips[-1].swap or flips[-1].half_turn):
            self._move = flips[-1]
            before = replace(self._run, flips=self._run.flips[:-1]).tables[-1]
            table = replace(table, places=before.places, turned=before.turned)
        self._show_deal(self._run.deals[-1], table)

    def _begin(self) -> None:
        deal, self._deal = self._deal, None
        if deal:
            self._change(self._run.with_table(deal))
        if level := self._run.setup.seats[0].level:
            self._cpu = Cpu(level, self.table, self._run.deals[-1].grid)
            for flip in self._run.played[-1].flips:
                self._cpu.see(flip, self.table)
        if deal and self.table.flashed:
            self._flash()
        else:
            self._go_on()

    def _flash(self) -> None:
        """Show one card of each pair. A stray tap must not cost this one look."""
        settings, slots = self._settings(), self.table.flashed
        ms = max(pacing.first_look(settings, 2 * len(slots)), pacing.miss(settings))
        skip_after = pacing.SKIP_AFTER if settings.hold is Hold.UNTIL_TAPPED else None
        self._enter(Phase.PEEKING, ms, skip_after=skip_after, look=self._by_person)
        self._cue(cues.Peeked(self._faces(slots)))

    def _change(self, run: Run) -> None:
        self._run = run
        self._save(self.record)

    def _flip(self, slot: int) -> None:
        self._change(self._run.with_flip(slot))
        flip, table = self._last, self.table
        if self._cpu:
            self._cpu.see(flip, table)
        self._move = flip if flip.swap or flip.half_turn else None
        self._cue(cues.Turned(_shown(table, flip.slots)))
        self._cue(Scored(flip, table))
        if flip.outcome is Outcome.OPEN:
            self._go_on()
        elif flip.outcome is Outcome.MISS:
            self._miss(flip)
        else:
            self._match(flip)

    def _miss(self, flip: Flip) -> None:
        """Hold a miss. One that costs a heart lasts longer, and shows the right card."""
        lesson = pacing.ANSWER + pacing.FLIP if flip.cost_heart else 0
        self._enter(
            Phase.MISSED,
            lambda: pacing.miss(self._settings()) + lesson,
            skip_after=pacing.SKIP_AFTER + lesson,
            look=self._by_person,
        )
        self._cue(cues.Missed(0, flip.slots, blamed=flip.slot if flip.cost_heart else None))
        if flip.cost_heart:
            self._cue(cues.Peeked(self._faces(flip.right), is_answer=True))

    def _match(self, flip: Flip) -> None:
        last, score = self.table.cleared, self._run.score
        if last:
            self._enter(Phase.PAIRED, pacing.moment(self._settings()))
        else:
            self._enter(Phase.PAIRED, pacing.pair(self._settings()), skip_after=pacing.SKIP_AFTER)
        self._cue(cues.Paired(0, flip.slots, flip.times, score, last, points=flip.points))

    def _go_straight_on(self) -> None:
        self._clear()

    def _turn_back(self, slots: Iterable[int]) -> None:
        self._cue(cues.TurnedBack(tuple(slots), dog_ear=True))
        self._enter(Phase.CLEARING, pacing.FLIP)

    def _clear(self) -> None:
        last, table = self._last, self.table
        if last.outcome is Outcome.MISS:
            self._turn_back((*last.slots, *last.right))
            return
        unseen = max(0, pacing.pair(self._settings()) - self._hold.waited)
        matches_left = len(table.left) // table.stage.alike
        self._cue(cues.Collected(0, last.slots, (self._run.score,), matches_left, unseen))
        if self._move or table.cleared:
            self._enter(Phase.CLEARING, unseen + pacing.FLIGHT)
        else:
            self._go_on()  # nobody need wait for the match to land

    def _go_on(self) -> None:
        """Begin whatever comes next, now that no cards are being looked at."""
        table, move, self._move = self.table, self._move, None
        if not table.hearts:
            self._end_game()
        elif table.cleared:
            self._enter(Phase.ENDING, self._unhurried(_CLEARED))
            self._cue(Cleared(table, heart_back=self._run.hearts > table.hearts))
        elif move:
            ms = self._unhurried(_SWAP if move.swap else _HALF_TURN)
            self._enter(Phase.MOVING, ms)
            swapped = {slot: table.places[slot] for slot in move.swap}
            self._cue(cues.Moved(swapped, ms) if swapped else cues.Spun(ms))
        else:
            if self._cpu:
                self._enter(Phase.THINKING, pacing.paced(_CPU_THINKS, self._settings()))
            else:
                self._enter(Phase.PICKING)
            self._cue(Awaited(table))


def _shown(table: Table, slots: tuple[int, ...]) -> events.Flip:
    """The latest of a turn's cards, as a view is told of it. Its outcome is a cue of its own."""
    first = slots[0] if len(slots) > 1 else None
    return events.Flip(0, slots[-1], table.cards[slots[-1]], events.Outcome.FIRST, first)
