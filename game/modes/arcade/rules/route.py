"""The way through a run: its levels, its visits to hosts, and what each table is."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from game.modes.arcade.rules.table import PairMark, Stage, Table, Twist
from game.modes.arcade.rules.turns import JACKPOT, POINTS
from game.modes.arcade.rules.twists import TWISTS
from game.rules.dealing import chance, lot, shuffled
from game.rules.setup import Level

HEARTS = 5
VISIT = 3  # tables, of which the last is a duel
VISITS = 3  # that win a run


class HostProfile(NamedTuple):
    id: str  # of the character
    level: Level
    twist: Twist
    charms: tuple[str, ...]  # on offer once this host has been beaten


HOSTS = {
    host.id: host
    for host in (
        HostProfile("pip", Level.EASY, TWISTS["flash"], ("spyglass", "piggy")),
        HostProfile("momo", Level.EASY, TWISTS["ring"], ("pillow", "candle")),
        HostProfile("ziggy", Level.NORMAL, TWISTS["swap"], ("footprints", "mask")),
        HostProfile("lola", Level.NORMAL, TWISTS["slide"], ("teapot", "bandage")),
        HostProfile("hugo", Level.HARD, TWISTS["triples"], ("elephant", "map")),
        HostProfile("samba", Level.HARD, TWISTS["turntable"], ("balloon", "magpie")),
        HostProfile("otto", Level.MASTER, TWISTS["scatter"], ("chilli", "hamper")),
        HostProfile("magnus", Level.MASTER, TWISTS["tide"], ("vase", "anchor")),
    )
}


class Course(StrEnum):
    FULL = "full"
    SHORT = "short"  # a kiosk's: one visit

    @property
    def tables(self) -> int:
        """How many win it."""
        return VISIT * VISITS if self is Course.FULL else VISIT


class Difficulty(IntEnum):
    """A run's level. Each numbered one keeps what those below it added."""

    GENTLE = 0
    FIRST = 1
    SECOND_TWISTS = 2  # and larger tables
    SHARP_HOSTS = 3  # and a lost duel gives no heart back
    SLOW_HEALING = 4  # nor does any other table but a duel that is won
    FEWER_HEARTS = 5

    @property
    def hearts(self) -> int:
        return HEARTS - 2 * (self is Difficulty.FEWER_HEARTS)

    def heals_after(self, table: Table) -> bool:
        """Whether clearing this table gives a heart back."""
        stops_at = Difficulty.SHARP_HOSTS if table.stage.rival else Difficulty.SLOW_HEALING
        return table.duel_won or self < stops_at


# The pairs on each table. A duel's are odd, so that it cannot be drawn.
_PAIRS = (4, 6, 7, 9, 10, 11, 11, 12, 13, 13, 13, 13)
_MORE_PAIRS = (4, 6, 7, 10, 11, 13, 12, 13, 13, 13, 13, 13)  # from the second level on
_GENTLE_PAIRS = (2, 3, 3, 3, 4, 5, 4, 5, 5)
_LATE = 7  # the first level's second twists begin here, once the last host's own is known
_SECOND_TWISTS = ("swap", "slide", "turntable")


def hosts_on_offer(course: Course, number: int, visited: tuple[str, ...]) -> tuple[str, ...]:
    """Whom the next visit may go to. After a win come the last two hosts, and then any."""
    everyone, visit = tuple(HOSTS), len(visited)
    if course is Course.SHORT:
        return everyone[lot(number, "first") % 2], everyone[2 + lot(number, "second") % 2]
    if visit <= VISITS:
        return everyone[2 * visit : 2 * visit + 2]
    if visit == VISITS + 1:
        return tuple(host for host in everyone[-2:] if host != visited[-1])
    others = [host for host in everyone if host != visited[-1]]
    return tuple(shuffled(others, number, f"hosts:{visit}")[:2])


def plan_stage(
    index: int, host: HostProfile, course: Course, difficulty: Difficulty, seed: int
) -> Stage:
    """A run's table, counted from 0, before any charm has changed it."""
    visit, is_duel = index // VISIT, index % VISIT == VISIT - 1
    gentle = difficulty is Difficulty.GENTLE
    twists = [host.twist]
    if not gentle and index >= (VISIT if difficulty >= Difficulty.SECOND_TWISTS else _LATE):
        twists.append(_second_twist(host.twist, seed))
    stage = Stage(
        number=index + 1,
        host=host.id,
        pairs=min(host.twist.most_pairs, _pairs(index, course, difficulty, seed)),
        twists=tuple(twists),
        marks=_marks(index + (course is Course.SHORT), course, gentle, is_duel, seed),
        rival=_rival(host, visit, difficulty) if is_duel else None,
        gentle=gentle,
    )
    for twist in twists:
        stage = twist.shape(stage)
    return stage if is_duel or gentle else stage._replace(target=_target(stage))


def tired(level: Level, rematches: int) -> Level:
    """A host plays one level worse at each rematch."""
    levels = list(Level)
    return levels[max(0, levels.index(level) - rematches)]


def _target(stage: Stage) -> int:
    """What the table pays with no slip and no charm, times a demand that grows through a run."""
    pairs = stage.all_pairs
    combos = sum(range(pairs)) + JACKPOT.times * pairs
    cleared = stage.number - 1
    points = int(POINTS * stage.number * combos * (0.8 + cleared / 2 + cleared**2 / 5))
    return round(points, 2 - len(str(points)))


def _pairs(index: int, course: Course, difficulty: Difficulty, seed: int) -> int:
    if difficulty is Difficulty.GENTLE:
        return _GENTLE_PAIRS[index + VISIT * (course is Course.SHORT)]
    visit, step = divmod(index, VISIT)
    sizes = _MORE_PAIRS if difficulty >= Difficulty.SECOND_TWISTS else _PAIRS
    pairs = sizes[index] if index < len(sizes) else 15 + 2 * (visit > VISITS + 1)
    return pairs - (step == 1 and lot(seed, "size") % 2)


def _rival(host: HostProfile, visit: int, difficulty: Difficulty) -> Level:
    if difficulty is Difficulty.GENTLE:
        return Level.EASY
    levels = list(Level)
    sharper = levels.index(host.level) + (difficulty >= Difficulty.SHARP_HOSTS)
    return levels[min(max(sharper, visit), len(levels) - 1)]


def _second_twist(first: Twist, seed: int) -> Twist:
    """Only a swap suits cards that do not lie in rows, or that come and go."""
    if first.id in ("ring", "scatter", "tide"):
        return TWISTS["swap"]
    others = [name for name in _SECOND_TWISTS if name != first.id]
    return TWISTS[others[lot(seed, "twist") % len(others)]]


def _marks(
    index: int, course: Course, gentle: bool, is_duel: bool, seed: int
) -> tuple[PairMark, ...]:
    """They come one kind at a time, so that a newcomer meets each alone."""
    marks = [PairMark.GOLD] if index else []
    if index == VISIT or (index > VISIT and chance(seed, "lamp") < 0.5):
        marks.append(PairMark.LAMP)
    if index > VISIT and not gentle and chance(seed, "heart") < 0.3:
        marks.append(PairMark.HEART)
    if index > VISIT and course is Course.FULL and chance(seed, "gift") < (0.6 if is_duel else 0.2):
        marks.append(PairMark.GIFT)
    return tuple(marks)
