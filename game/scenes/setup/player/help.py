"""The rows that set a player's help and access settings."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from game.language import _
from game.players.access import applies
from game.players.player import Player
from game.scenes.shared.access import access_words, value_names
from game.ui.choices import stepper, switch
from game.ui.layout import Box
from game.ui.sheet import Sheet

Row = Callable[[Sheet, Box], None]
Change = Callable[[Player], object]


def help_rows(player: Player, change: Change) -> list[Row]:
    return [
        partial(
            switch,
            label=_("Head start"),
            on=player.head_start,
            turn=lambda on: change(replace(player, head_start=on)),
            note=_("Other players’ cards are shown larger, and for longer."),
        ),
        partial(
            switch,
            label=_("Hints"),
            on=player.hints,
            turn=lambda on: change(replace(player, hints=on)),
            note=_("After a moment, a ring marks the partner if it has been seen."),
        ),
    ]


def access_rows(player: Player, change: Change) -> list[Row]:
    def choose(name: str, value: Any) -> None:
        change(replace(player, access=replace(player.access, **{name: value})))

    def row(name: str, value: object, sheet: Sheet, box: Box) -> None:
        label, note = access_words()[name]
        if isinstance(value, bool):
            switch(sheet, box, label, value, partial(choose, name), note)
        else:
            names = value_names(name)
            stepper(sheet, box, label, names, value, partial(choose, name), captioned=True)

    values = asdict(player.access).items()
    return [partial(row, name, value) for name, value in values if applies(name, player.access)]
