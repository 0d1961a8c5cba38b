"""All that the results tell of a finished game, and when each part is told."""

from game.language import in_language
from game.modes.classic.analysis.highlights import highlights
from game.modes.classic.analysis.par import stars
from game.modes.classic.analysis.series import series
from game.modes.classic.play.record import ClassicGame
from game.modes.classic.screens.results.verdict import praise, verdict
from game.players.characters import Expression
from game.players.looks import looks
from game.rules.cards import Card
from game.rules.events import Outcome
from game.rules.standings import standings
from game.storage.history import History
from game.storage.statistics import NewBests

_PAUSE_MS = 350
_COUNT_MS, _SLOWEST_STEP_MS = 1500, 300  # a small score is slow enough to count aloud
_STAR_MS = 350
_BREATH_MS = 450
_LONGEST_SERIES = 50  # games


class Ending:
    """What a finished game's results say, and when each part of them arrives."""

    def __init__(self, record: ClassicGame, history: History | None) -> None:
        self.record, self.setup = record, record.setup
        setup, (state, seen) = record.setup, record.replay()
        self.won: list[list[Card]] = [[] for _seat in setup.seats]
        for flip in seen:
            if flip.outcome is Outcome.PAIR:
                self.won[flip.seat].append(flip.card)
        table = standings(state.pairs, setup.rules.together)
        self.leaders = [entry.seat for entry in table if entry.place == 1]
        self.verdict = verdict(setup, state, table)
        self.highlights = highlights(record)
        self.stars = stars(state.turns, setup) if setup.solo else 0
        self.bests = NewBests(turns=False, time=False)
        if history and setup.solo:
            self.bests = history.statistics(record.mode).is_best(record)
        self.series = None
        if history and setup.contest:
            so_far = series(record, history.latest(0, _LONGEST_SERIES))
            self.series = so_far if so_far.games > 1 else None

        self.most_pairs = max(state.pairs)
        self._step = min(_SLOWEST_STEP_MS, _COUNT_MS // self.most_pairs)
        self.verdict_at = self.star_at(self.stars) + _BREATH_MS
        self.praise_at = self.verdict_at + 2 * _BREATH_MS

    def count_at(self, pairs: int) -> int:
        return _PAUSE_MS + self._step * pairs if pairs else 0

    def star_at(self, star: int) -> int:
        """Return when a star arrives. The first is star 1."""
        return self.count_at(self.most_pairs) + _STAR_MS * star

    def expression(self, seat: int) -> Expression:
        if seat not in self.leaders:
            return Expression.LOSING
        shared = self.setup.contest and len(self.leaders) > 1
        return Expression.PLEASED if shared else Expression.WINNING

    def line(self, seat: int) -> str:
        """What a CPU's character says, or a person's highlight."""
        if character := looks(self.setup.seats)[seat].character:
            return in_language(character.winning if seat in self.leaders else character.losing)
        return praise(self.highlights[seat])

    def is_cheered(self, seat: int) -> bool:
        """Whether a seat gets the full celebration, which is only for a person's win."""
        return seat in self.leaders and seat in self.setup.people
