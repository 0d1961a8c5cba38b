"""The celebration at the end of a game: first the count, then the verdict."""

from functools import partial

from game.engine.tweens import LINEAR
from game.language import _
from game.modes.classic.analysis.advice import suggestion
from game.modes.classic.analysis.turns import missed_pairs
from game.modes.classic.play.record import ClassicGame
from game.modes.classic.screens.high_scores import HighScoresPage, signing_of
from game.modes.classic.screens.results import verdict
from game.modes.classic.screens.results.ending import Ending
from game.modes.classic.screens.results.seats import Seats
from game.players.seating import for_those_left
from game.rules.setup import PLAYING_CARDS
from game.rules.standings import Result
from game.screens.context import Context
from game.screens.deck_maker.opening import known_action
from game.screens.pairs import PairsPage
from game.screens.policy import Part
from game.table.results.ceremony import Ceremony
from game.table.results.page import NextStep, next_steps
from game.table.results.show import POP_MS
from game.ui import confetti
from game.ui.containers import Container
from game.ui.scales import HEADLINE
from game.ui.widgets import CENTRE, QUIET, Text, Widget


class ResultsPage(Ceremony):
    """The results of a classic game."""

    def __init__(self, context: Context, record: ClassicGame) -> None:
        self._record = record
        self._ending = ending = Ending(record, context.stores.history)
        super().__init__(context, record, ending.verdict_at, ending.leaders)
        self._suggested = None
        if history := context.stores.history:
            sizes = context.offer.sizes(context.offer.deck(record.setup.deck))
            recent = history.statistics(record.mode).recent_results(record.setup)
            self._suggested = suggestion(record.setup, recent, sizes, context.policy.levels)
        self.controls.focus = "trophy" if self._has_high_score else "again"
        self._schedule()

    @property
    def _has_high_score(self) -> bool:
        signing = signing_of(self.context, self._record)
        return bool(signing and signing.is_open)

    def _schedule(self) -> None:
        ending, length = self._ending, self._ending.praise_at + POP_MS
        self.tweens.to(self, length, ease=LINEAR, _age=length)
        is_best = any(ending.bests) or self._has_high_score
        sounds = {ending.count_at(n + 1): "count" for n in range(ending.most_pairs)}
        sounds |= {ending.star_at(n + 1): "star" for n in range(ending.stars)}
        sounds[ending.verdict_at] = "best" if is_best else ending.verdict.mood
        for ms, name in sounds.items():
            self.tweens.after(ms, partial(self.context.audio.play, name))
        if ending.verdict.mood is Result.WIN and not self.context.settings.reduced_motion:
            lasts, delay = confetti.LASTS_MS, ending.verdict_at
            thrown = self.tweens.to(self._confetti, lasts, ease=LINEAR, delay=delay, age=1)
            if is_best:
                thrown.then(0, age=0).then(lasts, ease=LINEAR, age=1)

    @property
    def _seats(self) -> Seats:
        return Seats(self, self._ending, self._show, self.context.card_style(self._setup.deck))

    def seat(self, seat: int) -> Widget:
        return self._seats.solo() if self._setup.solo else self._seats.card(seat)

    def strip(self, seat: int) -> Widget:
        return self._seats.strip(seat)

    def winner(self, seat: int) -> Widget:
        return self._seats.face(seat, early=False)

    def _verdict(self) -> tuple[str, str]:
        ending = self._ending
        headline, remark, _mood = ending.verdict
        if self._has_high_score:
            headline = _("New high score!")
        elif any(ending.bests):
            headline, remark = _("A new best!"), f"{remark} {verdict.new_best(ending.bests)}"
        if ending.series:
            remark = f"{remark} {verdict.game_number(ending.series.games)}"
        return headline, remark

    def verdict(self) -> Widget:
        ending = self._ending
        waiting = Text(_("Let’s count…"), HEADLINE, QUIET, CENTRE, lines=1)
        icon = "trophy" if any(ending.bests) or self._has_high_score else None
        headline = self.headline(*self._verdict(), ending.verdict.mood is Result.WIN, icon)
        return Container(self._show.arriving(waiting, 0, ending.verdict_at), headline)

    def sentences(self) -> list[str]:
        """Return the results in words, with the verdict first so that a listener need not wait."""
        ending, setup = self._ending, self._setup
        said = list(self._verdict())
        for seat, won in enumerate(ending.won):
            said.append(verdict.found(setup, seat, len(won)))
            said.append(ending.line(seat))
        if setup.solo:
            said += [verdict.stars_earned(ending.stars), verdict.star_target(setup)]
        if ending.series:
            wins = enumerate(ending.series.wins)
            said += [verdict.wins_so_far(setup, seat, count) for seat, count in wins if count]
        return said

    def buttons(self) -> Widget:
        go, record = self.context.go, self._record
        again = partial(go.play, for_those_left(record))
        main, offer = NextStep("again", _("Play again"), again), None
        scores = self._open_high_scores
        if self._has_high_score:
            main, offer = NextStep("trophy", _("Enter your initials"), scores), main
        elif (
            self.context.stores.leaderboard and self._setup.solo and not self.context.policy.simple
        ):
            offer = NextStep("trophy", _("High scores"), scores)
        elif known := known_action(self.context, record):
            offer = NextStep("sprout", _("What is known"), known)
        elif self._suggested:
            label = verdict.change(self._setup, self._suggested)
            offer = NextStep("play", label, self._take_suggestion)
        others = []
        if self.context.policy.shows(Part.REVIEW):
            others.append(NextStep("chart", _("Review"), partial(go.review, record)))
        others += self.ways_out()
        if self._setup.deck != PLAYING_CARDS:
            others.insert(0, NextStep("cards", _("The pairs"), self._open_pairs))
        return next_steps(main, offer, others)

    def _open_high_scores(self) -> None:
        self.context.go.open(HighScoresPage(self.context, self._record))

    def _open_pairs(self) -> None:
        pairs, missed = (card.key for card in self._record.deal), missed_pairs(self._record)
        self.context.go.open(PairsPage(self.context, self._setup.deck, pairs, missed))

    def _take_suggestion(self) -> None:
        assert self._suggested
        self.context.stores.games.save_setup(self._suggested)
        self.context.go.play(self._suggested)
