"""Arcade's achievements. None depends on time."""

from functools import partial

from game.language import _
from game.modes.arcade.rules.route import HOSTS, Course, Difficulty
from game.modes.arcade.rules.run import Run
from game.players.achievements import Achievement, Prize, Reward
from game.players.characters import character

_FIRST_TABLES, _HIGH_COMBO, _FLAWLESS_TABLES, _BIG_PAIR = 3, 10, 5, 50_000


def achievements() -> list[Achievement]:
    return [
        Achievement(
            "daily-run",
            "calendar",
            _("Seize the day"),
            _("Play a daily run to its end."),
            lambda run, seat: run.day is not None,
        ),
        Achievement(
            "three-tables",
            "ring",
            _("Full circle"),
            _("Clear three tables in an Arcade run."),
            lambda run, seat: run.progress.cleared >= _FIRST_TABLES,
            Reward(Prize.BACK, "peacock"),
        ),
        Achievement(
            "multiplier",
            "chart",
            _("Steady nerves"),
            _("Reach a combo of ten in Arcade."),
            lambda run, seat: any(t.best_combo >= _HIGH_COMBO for t in run.progress.tables),
        ),
        Achievement(
            "whole-hearts",
            "heart",
            _("Wholehearted"),
            _("Clear the first five Arcade tables without losing a heart."),
            _is_flawless,
            Reward(Prize.PORTRAIT, "phoenix"),
        ),
        Achievement(
            "eight-tables",
            "endless",
            _("All the way"),
            _("Win an Arcade run, at level 1 or above."),
            partial(_wins_at, Difficulty.FIRST),
            Reward(Prize.TABLE, "amethyst"),
        ),
        Achievement(
            "big-pair",
            "flame",
            _("What a pair!"),
            _("Score 50,000 with one pair in Arcade."),
            lambda run, seat: any(table.best_pair >= _BIG_PAIR for table in run.progress.tables),
        ),
        Achievement(
            "top-level",
            "trophy",
            _("Nothing left to prove"),
            _("Win an Arcade run at level 5."),
            partial(_wins_at, max(Difficulty)),
        ),
        *map(beating, HOSTS),
    ]


def beating(host: str) -> Achievement:
    """Earned as soon as the duel is won, with the host's place and card back."""
    name = character(host).name
    return Achievement(
        f"beat-{host}",
        "flag",
        _("A guest of {name}").format(name=name),
        _("Beat {name} in an Arcade duel.").format(name=name),
        lambda run, seat: host in run.progress.beaten,
        Reward(Prize.TABLE, host),
    )


def _wins_at(least: Difficulty, run: Run, seat: int) -> bool:
    return run.won and run.course is Course.FULL and run.difficulty >= least


def _is_flawless(run: Run, seat: int) -> bool:
    tables = run.progress.done[:_FLAWLESS_TABLES]
    perfect = [table for table in tables if table.perfect and not table.stage.gentle]
    return len(perfect) == _FLAWLESS_TABLES
