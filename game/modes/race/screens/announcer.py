"""Tells every table how the race stands: in signs, sounds and speech."""

from collections.abc import Sequence
from math import ceil

from game.engine.tweens import LINEAR, Tweens
from game.language import _
from game.modes.race import sentences
from game.modes.race.play import timing
from game.modes.race.play.director import RaceDirector, RacePhase, TableCleared
from game.modes.race.screens.signs import Sign
from game.modes.race.screens.table import RaceTable
from game.players.looks import looks
from game.screens.context import Context
from game.table import cues, pacing
from game.table.results.show import POP_MS
from game.ui import words
from game.ui.confetti import LASTS_MS, Confetti

_GO_MS = 380
_LAST_PAIR_GONE = timing.LAST_PAIR_SHOWN + pacing.FLIGHT // 2


class Announcer:
    """Shows the count, the medals and each round's result on every table, and speaks them."""

    def __init__(
        self, context: Context, director: RaceDirector, tables: Sequence[RaceTable], tweens: Tweens
    ) -> None:
        self._context = context
        self._director = director
        self._tables = tables
        self._tweens = tweens
        self._setup = director.record.setup
        self._seconds_left: int | None = None
        self._moving_until = 0
        self.confetti = Confetti()  # for a round that a person wins
        self._go_until: int | None = None

    def ready(self, seat: int, device_icon: str) -> None:
        self._show(seat, Sign(icon=device_icon or "check", text=_("Ready!")))
        self._context.audio.play("button")
        self._say(f"{words.seat_name(self._setup, seat)}: {_('Ready!')}")

    def say_score(self) -> None:
        """Say how each seat stands, the leader first."""
        director, told = self._director, []
        for seat in sorted(range(len(self._tables)), key=director.places.__getitem__):
            left = words.pairs_left(director.racers[seat].table.state.pairs_left)
            won = sentences.rounds_won(director.record.placings[seat].wins)
            told.append(f"{words.seat_name(self._setup, seat)}: {left}, {won}.")
        self._say(" ".join(told))

    def changed(self) -> None:
        director, audio = self._director, self._context.audio
        self._go_until = None
        match director.phase:
            case RacePhase.GETTING_READY if not director.ready:
                self._show_all(None)
                self._say(_("Ready, everyone? Tap your table, or press Enter or A."))
            case RacePhase.DEALING:
                name = sentences.round_name(director.round)
                self._show_all(Sign(text=name, note=_("Clear your table first!")))
                self._say(name)
            case RacePhase.COUNTING:
                self._show_all(str(director.count))
                audio.play("count")
                self._say(str(director.count))
            case RacePhase.RACING:
                self._show_all(_("Go!"))
                self._go_until = self._tweens.now + _GO_MS
                audio.play("star")
                self._say(_("Go!"))
            case RacePhase.ROUND_OVER:
                self._end_round()

    def follow(self, seat: int, cue: cues.Cue) -> None:
        if isinstance(cue, TableCleared):
            self._show_medal(seat, _LAST_PAIR_GONE)
            self._tables[seat].show_seconds(None)
            if cue.place == 1:
                self._context.audio.play("clinch")
                self._say(sentences.cleared(self._setup, seat))

    def update(self) -> bool:
        """Take down signs that are due, and return whether anything that it shows is moving."""
        director, now = self._director, self._tweens.now
        if self._go_until is not None and now >= self._go_until:
            self._go_until = None
            self._show_all(None)
        left = director.time_left if director.phase is RacePhase.RACING else None
        seconds = None if left is None else ceil(left / 1000)
        if seconds != self._seconds_left:
            if seconds and self._seconds_left:
                self._context.audio.play("count")
            self._seconds_left = seconds
            for table, racer in zip(self._tables, director.racers, strict=True):
                table.show_seconds(None if racer.table.state.finished else seconds)
        return left is not None or now <= self._moving_until

    def _end_round(self) -> None:
        director, setup = self._director, self._setup
        race = director.record
        result = sentences.round_result(setup, self._winners)
        self._context.voice.say(result)
        if set(self._winners) & set(setup.people) and not self._context.settings.reduced_motion:
            self.confetti = Confetti()
            self._tweens.to(self.confetti, LASTS_MS, ease=LINEAR, delay=_LAST_PAIR_GONE, age=1)
        for seat, racer in enumerate(director.racers):
            self._tables[seat].show_wins(race.placings[seat].wins)
            self._tables[seat].end_round(won=seat in self._winners)
            if racer.table.state.finished:
                self._show_medal(seat, _LAST_PAIR_GONE)
            elif seat in race.present:
                winner = looks(setup.seats)[self._winners[0]]
                self._show(seat, Sign(winner=winner, text=result), pacing.FLIP)

    @property
    def _winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self._director.places) if place == 1]

    def _show_medal(self, seat: int, delay: int = 0) -> None:
        finish, place = self._director.racers[seat].table.finish, self._director.places[seat]
        text = _("Winner!") if place == 1 else _("All clear!")
        self._show(seat, Sign(medal=place, text=text, note=sentences.finish(finish)), delay)

    def _show_all(self, sign: Sign | str | None) -> None:
        """Show a sign on every table. One that is already clear keeps its medal."""
        for seat, racer in enumerate(self._director.racers):
            if racer.table.state.finished and self._director.phase is not RacePhase.GETTING_READY:
                self._show_medal(seat)
            else:
                self._show(seat, sign)

    def _show(self, seat: int, sign: Sign | str | None, delay: int = 0) -> None:
        self._tables[seat].show_sign(sign, delay)
        self._moving_until = max(self._moving_until, self._tweens.now + delay + 2 * POP_MS)

    def _say(self, text: str) -> None:
        self._context.voice.say(text, interrupt=True)
