"""How far a run has come, and the step from there: a deal, a flip or a choice."""

from collections import Counter
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.modes.arcade.rules import daily, turns
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.route import (
    HOSTS,
    VISIT,
    Course,
    Difficulty,
    hosts_on_offer,
    plan_stage,
    tired,
)
from game.modes.arcade.rules.table import Charm, FlipResult, Rule, Stage, Table
from game.rules.cards import Card
from game.rules.dealing import lot, shuffled
from game.rules.grid import Grid

MOST_CHARMS = 5
MOST_PAIRS = 18  # on a table, which is all that the animals can fill
DECLINED_COMBO = 3  # added on the next table, for each offer from which nothing is taken
_OFFERED = 3
# Gentle's charms, all open from the start. A few cards can show what each does, with no words.
GENTLE_CHARMS = (
    *("pictureframe", "nugget", "crown", "firework", "drum", "footprints"),
    *("window", "drawingpin", "candle", "spyglass", "magpie"),
)


class Terms(NamedTuple):
    """All that is settled before a run begins."""

    number: int
    course: Course = Course.FULL
    difficulty: Difficulty = Difficulty.FIRST
    day: date | None = None  # of a daily run
    beaten: tuple[str, ...] = ()  # the hosts whose charms may be offered

    def seed(self, table: int) -> int:
        """The seed of the table with this number. No deal number gives those of a daily run."""
        return lot(self.number, f"arcade:{self.day}:{table}")


class Deal(NamedTuple):
    """The cards of one table. Any beyond the grid's are the spare ones, pair by pair."""

    deck: str
    cards: tuple[Card, ...]
    columns: int


class Ask(Enum):
    HOST = auto()
    CHARM = auto()
    GIFT = auto()  # a charm too
    PRIZE = auto()  # a rare charm, for a duel won
    DROP = auto()  # which held charm makes room
    REMATCH = auto()  # of the last duel, which has to be won
    GO_ON = auto()  # after a win


class Decision(NamedTuple):
    """A choice between options, by index. Where it may be declined, the next index does so."""

    ask: Ask
    options: tuple[str, ...]  # the ids of hosts or of charms
    taking: str = ""  # the charm that needs room

    @property
    def answers(self) -> int:
        return len(self.options) + (self.ask is not Ask.HOST)


class RunProgress(NamedTuple):
    """A run between two steps."""

    terms: Terms
    hearts: int
    charms: tuple[Charm, ...] = ()
    hosts: tuple[str, ...] = ()  # of each visit so far
    cleared: int = 0  # tables
    banked: int = 0  # the points of those tables
    done: tuple[Table, ...] = ()  # those tables as they ended, where that is known
    table: Table | None = None  # being played, or on which the run was lost
    flips: tuple[FlipResult, ...] = ()  # of the latest table
    asks: tuple[Ask, ...] = ()  # before the next table
    taking: str = ""
    taken: tuple[str, ...] = ()  # every charm that has been held
    # Offered last of all: the charms of the offer before, and at first those that speak of gold.
    resting: tuple[str, ...] = ("nugget", "crown", "magpie")
    declined: int = 0  # offers, since the latest table began
    rematches: int = 0  # of the next table
    tolls: int = 0  # hearts given up for good, one for each visit after a win
    stopped: bool = False

    @property
    def score(self) -> int:
        return self.banked + (self.table.points if self.table else 0)

    @property
    def score_before_bonuses(self) -> int:
        """The score as the latest flip left it, before any tally."""
        latest = turns.tally(self.tables[-1])
        return self.score - latest.perfect - latest.duel

    @property
    def seed(self) -> int:
        """That of the table which is being played, or comes next."""
        seed = self.terms.seed(self.cleared + 1)
        return lot(seed, f"rematch:{self.rematches}") if self.rematches else seed

    @property
    def won(self) -> bool:
        return self.cleared >= self.terms.course.tables

    @property
    def finished(self) -> bool:
        return self.stopped or not self.hearts

    @property
    def tables(self) -> tuple[Table, ...]:
        return (*self.done, self.table) if self.table else self.done

    @property
    def most_hearts(self) -> int:
        extra = sum(charm.hearts for charm in self.charms)
        return max(1, self.terms.difficulty.hearts + extra - self.tolls)

    @property
    def beaten(self) -> list[str]:
        """The hosts who have lost a duel in this run."""
        return [table.stage.host for table in self.done if table.duel_won]

    def earned_by(self, charm: str) -> int:
        return sum(table.earned.get(charm, 0) for table in self.tables)

    @property
    def decision(self) -> Decision | None:
        """What the player has to choose now, if anything."""
        if not self.asks or self.finished:
            return None
        match ask := self.asks[0]:
            case Ask.HOST:
                terms = self.terms
                return Decision(ask, hosts_on_offer(terms.course, terms.number, self.hosts))
            case Ask.GO_ON | Ask.REMATCH:
                return Decision(ask, ("on",))
            case Ask.DROP:
                return Decision(ask, tuple(charm.id for charm in self.charms), self.taking)
        return Decision(ask, self._offer(ask))

    @property
    def stage(self) -> Stage:
        """The table that is being played, or that comes next once its host is chosen."""
        if self.table:
            return self.table.stage
        terms, host = self.terms, HOSTS[self.hosts[-1]]
        stage = plan_stage(self.cleared, host, terms.course, terms.difficulty, self.seed)
        stage = stage._replace(rival=stage.rival and tired(stage.rival, self.rematches))
        for rule in (*self.day_rules, *self.charms):
            stage = rule.shape(stage)
        while stage.all_pairs > MOST_PAIRS:
            stage = stage._replace(pairs=stage.pairs - 2)  # which keeps a duel's odd
        return stage

    def laid(self, deal: Deal, stage: Stage | None = None) -> Table:
        """The next table, as it lies before it begins."""
        stage = stage or self.stage
        cards, spare = deal.cards[: stage.cards], deal.cards[stage.cards :]
        keys = Counter(card.key for card in deal.cards)
        waves = [spare[start : start + stage.alike] for start in range(0, len(spare), stage.alike)]
        whole = all(len({card.key for card in pair}) == 1 for pair in waves)
        if len(keys) != stage.all_pairs or set(keys.values()) != {stage.alike} or not whole:
            raise ValueError(f"the deal does not fit table {stage.number}")
        seed = self.seed
        return Table(
            stage=stage,
            grid=Grid(stage.cards, deal.columns),
            seed=seed,
            charms=self.charms,
            cards=cards,
            spare=spare,
            marks=dict(zip(shuffled(list(keys), seed, "marks"), stage.marks, strict=False)),
            places=tuple(range(stage.cards)),
            left=frozenset(range(stage.cards)),
            hearts=self.hearts,
            most_hearts=self.most_hearts,
            combo=1 + DECLINED_COMBO * self.declined,
            earlier_combo=self.done[-1].shown_combo if self.done else 1,
            earlier_pairs=sum(table.pairs for table in self.done),
        )

    def begin(self, deal: Deal) -> "RunProgress":
        if self.table or self.asks or self.finished:
            raise ValueError("a table begins that was not reached")
        table = self.laid(deal)
        for rule in self.day_rules:
            table = rule.begin(table)
        return self._replace(table=turns.begin(table), flips=(), declined=0)

    def flip(self, slot: int) -> "RunProgress":
        if not self.table:
            raise ValueError("a card is turned where there is no table")
        table, event = turns.flip(self.table, slot)
        progress = self._replace(
            table=table, flips=(*self.flips, event), hearts=table.hearts, charms=table.charms
        )
        return progress._bank(table) if table.cleared else progress

    def choose(self, index: int) -> "RunProgress":
        decision = self.decision
        if not decision or index >= decision.answers:
            raise ValueError("a choice is made that was not offered")
        after = self._replace(asks=self.asks[1:], taking="")
        if decision.ask in (Ask.CHARM, Ask.GIFT, Ask.PRIZE):
            after = after._replace(resting=decision.options)
        if index == len(decision.options):
            if decision.ask in (Ask.GO_ON, Ask.REMATCH):
                return after._replace(stopped=True)
            return after._replace(declined=self.declined + 1)
        option = decision.options[index]
        match decision.ask:
            case Ask.HOST:
                after = after._replace(hosts=(*self.hosts, option), tolls=self.tolls + self.won)
                return after._replace(hearts=min(self.hearts, after.most_hearts))
            case Ask.GO_ON:
                return after
            case Ask.REMATCH:
                # Its points are given back, or losing on purpose would pay.
                banked = self.banked - turns.tally(self.done[-1]).total
                return after._replace(
                    done=self.done[:-1], banked=banked, rematches=self.rematches + 1
                )
            case Ask.DROP:
                return after._take(decision.taking, instead_of=option)
        if len(self.charms) < MOST_CHARMS:
            return after._take(option)
        if self.terms.difficulty is Difficulty.GENTLE:
            return after._take(option, instead_of=self.charms[0].id)
        return after._replace(asks=(Ask.DROP, *after.asks), taking=option)

    @property
    def must_win(self) -> bool:
        """Whether this table is the duel that decides the run. Gentle and a kiosk have none."""
        terms = self.terms
        is_last = terms.course is Course.FULL and self.cleared + 1 == terms.course.tables
        return is_last and terms.difficulty is not Difficulty.GENTLE

    @property
    def day_rules(self) -> tuple[Rule, ...]:
        return (daily.rule_of(self.terms.day),) if self.terms.day else ()

    def _take(self, name: str, instead_of: str = "") -> "RunProgress":
        """Hold a charm. Hearts that it adds come filled."""
        kept = (charm for charm in self.charms if charm.id != instead_of)
        after = self._replace(charms=(*kept, CHARMS[name]), taken=(*self.taken, name))
        gained = max(0, after.most_hearts - self.most_hearts)
        return after._replace(hearts=min(after.most_hearts, self.hearts + gained))

    def _bank(self, table: Table) -> "RunProgress":
        """Count a cleared table, give a heart back, and line up the choices that follow."""
        after = self._replace(
            banked=self.banked + turns.tally(table).total, done=(*self.done, table), table=None
        )
        if self.must_win and not table.duel_won:
            return after._replace(asks=(Ask.REMATCH,))
        hearts = min(self.most_hearts, self.hearts + self.terms.difficulty.heals_after(table))
        after = after._replace(cleared=self.cleared + 1, hearts=hearts, rematches=0)
        asks = [Ask.GIFT] * table.gifts
        if after.cleared % VISIT:
            asks = [Ask.CHARM, *asks]
        else:
            asks = [*[Ask.PRIZE] * table.duel_won, *asks, Ask.HOST]
        if after.won and (self.terms.course is Course.SHORT or table.stage.gentle):
            return after._replace(stopped=True)
        return after._replace(asks=(Ask.GO_ON, *asks) if after.won and not self.won else (*asks,))

    def _offer(self, ask: Ask) -> tuple[str, ...]:
        """Three charms that are not held. One is rare after a target, and all for a prize."""
        seed, purpose = self.terms.seed(self.cleared), f"offer:{len(self.asks)}"
        # Shuffled before any is left out, so that a deal number offers everyone much the same.
        order = shuffled(list(CHARMS.values()), seed, purpose)
        pool = charms_on_offer(self.terms.difficulty, {*self.terms.beaten, *self.beaten})
        free = [charm for charm in order if charm.id in pool and charm not in self.charms]
        free.sort(key=lambda charm: charm.id in self.resting)
        rare = [charm.id for charm in free if charm.rare]
        common = [charm.id for charm in free if not charm.rare]
        if ask is Ask.PRIZE:
            return tuple([*rare, *common][:_OFFERED])
        if self.terms.difficulty is Difficulty.GENTLE:
            return tuple(charm.id for charm in free[:_OFFERED])
        earned = rare[:1] if ask is Ask.CHARM and self.done[-1].on_target else []
        return (*common[: _OFFERED - len(earned)], *earned)


def charms_on_offer(difficulty: Difficulty, beaten: set[str]) -> set[str]:
    locked = {name for host in HOSTS.values() if host.id not in beaten for name in host.charms}
    return set(GENTLE_CHARMS) if difficulty is Difficulty.GENTLE else set(CHARMS) - locked


def start(terms: Terms) -> RunProgress:
    progress = RunProgress(terms, terms.difficulty.hearts, asks=(Ask.HOST,))
    return progress._take(daily.charm_of(terms.day).id) if terms.day else progress
