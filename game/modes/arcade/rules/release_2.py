"""Takes over a run that release 2 stored. Its figures stand as written, and play goes on."""

from collections.abc import Sequence
from typing import NamedTuple

from game.modes.arcade.rules import turns
from game.modes.arcade.rules.progress import Ask, Deal, RunProgress, Terms
from game.modes.arcade.rules.route import HEARTS, VISIT, Course, hosts_on_offer
from game.modes.arcade.rules.table import Stage
from game.modes.arcade.rules.twists import TWISTS

_TABLES = 8  # of a full run. An endless one began after them
# The twists of each table, from the first. The last two took turns from then on.
_TWISTS = (
    *("", "flash", "ring", "swap", "triples", "scatter", "turntable", "swap turntable"),
    *("swap", "triples", "flash turntable", "flash swap", "triples swap", "triples turntable"),
    *("swap turntable", "triples swap turntable"),
)


class Earlier(NamedTuple):
    """A run's figures as release 2 left them, and how much of its record is from then."""

    endless: bool
    flips: int
    tables: int
    score: int
    cleared: int
    hearts: int
    finished: bool


def take_over(
    terms: Terms, earlier: Earlier, deal: Deal | None, slots: Sequence[int]
) -> RunProgress:
    """Where the run stands. `deal` and `slots` are its latest table, and the flips on it."""
    if not 0 <= earlier.hearts <= HEARTS or earlier.tables - earlier.cleared not in (0, 1):
        raise ValueError("the figures do not go with the tables")
    if earlier.finished:
        return RunProgress(
            terms, earlier.hearts, cleared=earlier.cleared, banked=earlier.score, stopped=True
        )
    cleared, at_table = (
        earlier.cleared + _TABLES * earlier.endless,
        earlier.tables > earlier.cleared,
    )
    if not earlier.hearts:
        raise ValueError("a run goes on with no hearts")
    hosts: tuple[str, ...] = ()
    while VISIT * len(hosts) < cleared + at_table:
        hosts = (*hosts, hosts_on_offer(Course.FULL, terms.number, hosts)[0])
    progress = RunProgress(
        terms, earlier.hearts, hosts=hosts, cleared=cleared, banked=earlier.score
    )
    if deal and at_table:
        return _at_table(progress, deal, slots)
    return progress._replace(asks=() if cleared % VISIT else (Ask.HOST,))


def _at_table(progress: RunProgress, deal: Deal, slots: Sequence[int]) -> RunProgress:
    """Find where the cards lie, and which are seen. Today's rules move them just as those did."""
    index = progress.cleared
    names = _TWISTS[min(index, len(_TWISTS) - 2 + index % 2)].split()
    stage = Stage(index + 1, progress.hosts[-1], 0, tuple(TWISTS[name] for name in names))
    for twist in stage.twists:
        stage = twist.shape(stage)
    stage = stage._replace(pairs=len(deal.cards) // stage.alike)
    table = turns.begin(progress.laid(deal, stage)._replace(hearts=HEARTS))
    flips = []
    for slot in slots:
        table, event = turns.flip(table, slot)
        flips.append(event)
    if table.cleared:
        raise ValueError("the figures do not go with the flips")
    table = table._replace(hearts=progress.hearts, points=0)
    return progress._replace(table=table, flips=tuple(flips))
