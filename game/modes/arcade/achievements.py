"""Arcade's achievements. None depends on time."""

from game.language import _
from game.modes.arcade.play.run import Run
from game.modes.arcade.play.stages import Course
from game.players.achievements import Achievement, Prize, Reward

_FIRST_TABLES, _HIGH_MULTIPLIER, _FLAWLESS_TABLES = 3, 5, 5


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
            lambda run, seat: run.cleared >= _FIRST_TABLES,
            Reward(Prize.BACK, "peacock"),
        ),
        Achievement(
            "multiplier",
            "chart",
            _("Steady nerves"),
            _("Score with a multiplier of five in Arcade."),
            _has_high_multiplier,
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
            _("Clear all eight Arcade tables."),
            lambda run, seat: run.won and run.course is Course.FULL,
            Reward(Prize.TABLE, "amethyst"),
        ),
    ]


def _has_high_multiplier(run: Run, seat: int) -> bool:
    return any(flip.times >= _HIGH_MULTIPLIER for table in run.played for flip in table.flips)


def _is_flawless(run: Run, seat: int) -> bool:
    lost = sum(table.hearts_lost for table in run.tables[:_FLAWLESS_TABLES])
    return run.cleared >= _FLAWLESS_TABLES and not lost
