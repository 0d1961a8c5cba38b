"""The keys of the kiosk file. To add one, add a field: reading and `check` follow from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_type_hints

from game.decks.built_in import standard_ids
from game.kiosk import tables, values
from game.kiosk.entries import Entry
from game.kiosk.hours import Span, read_closed_days, read_opening_hours
from game.kiosk.tables import Colours
from game.language import Words
from game.rules.record import Record
from game.rules.setup import Level, Seat, Setup
from game.scenes.shared.capabilities import Part
from game.settings import Settings
from game.themes import Artwork


class Key(NamedTuple):
    read: Callable[[Entry], object]
    unset: str = "(none)"  # what `check` prints when there is no value
    show: Callable[[Any], str] = values.shown  # and when there is one
    is_table: bool = False  # it may be written as a TOML table


def _seconds(least: int, most: int) -> Key:
    return Key(partial(values.number, least=least, most=most, unit="s|secs?|seconds?"))


def _picture(longest_side: int) -> Key:
    return Key(partial(values.picture, longest_side=longest_side))


_TEXT = Key(tables.text, "(the game's own)", is_table=True)
_YES_OR_NO = Key(values.yes_or_no)
_PER_CENT = Key(partial(values.number, least=0, most=100, unit="%"))
_PIN = Key(values.pin, "(not set: no staff panel, and only the key chord exits)", lambda _: "(set)")


@dataclass(frozen=True)
class KioskFile:
    title: Annotated[str | Words | None, _TEXT] = None
    invitation: Annotated[str | Words | None, _TEXT] = None
    logo: Annotated[Artwork | None, _picture(1200)] = None
    theme: Annotated[str, Key(values.theme)] = Settings.theme
    colours: Annotated[Colours | None, Key(tables.colours, show=str, is_table=True)] = None
    background: Annotated[Artwork | None, _picture(2560)] = None
    card_back: Annotated[Artwork | None, _picture(1000)] = None
    language: Annotated[str | None, Key(values.language, "system")] = None
    languages: Annotated[tuple[str, ...], Key(values.some_languages, "(all)")] = ()
    visit: Annotated[str, Key(values.visit)] = "full"
    hide: Annotated[tuple[Part, ...], Key(values.parts)] = ()
    typed_names: Annotated[bool, _YES_OR_NO] = False
    access: Annotated[Mapping[str, Any], Key(tables.access, is_table=True)] = field(
        default_factory=dict
    )
    # On offer. A Path is a folder or a sheet.
    modes: Annotated[tuple[str, ...], Key(values.modes)] = (Record.mode,)
    decks: Annotated[tuple[str | Path, ...], Key(values.decks)] = field(
        default_factory=standard_ids
    )
    sizes: Annotated[tuple[int, ...], Key(values.sizes)] = (8, 12, 16, 20, 24, 26, 36, 52)
    levels: Annotated[tuple[Level, ...], Key(values.levels)] = tuple(Level)
    # The default game.
    deck: Annotated[str | Path, Key(values.deck)] = Setup.deck
    cards: Annotated[int, Key(values.size)] = Setup.cards
    seats: Annotated[tuple[Seat, ...], Key(values.seats)] = Setup.seats
    tabletop: Annotated[bool, _YES_OR_NO] = False
    idle_seconds: Annotated[int, _seconds(5, 3600)] = 60
    countdown_seconds: Annotated[int, _seconds(1, 300)] = 15
    opening_hours: Annotated[tuple[Span, ...], Key(read_opening_hours, "(all day)")] = ()
    closed_days: Annotated[tuple[str, ...], Key(read_closed_days)] = ()
    volume: Annotated[int, _PER_CENT] = Settings.volume
    staff_language: Annotated[str | None, Key(values.language, "(as language)")] = None
    pin: Annotated[str | None, _PIN] = field(default=None, repr=False)

    def shown(self) -> dict[str, str]:
        """Every key as it was understood."""
        return {
            name: key.unset if (value := getattr(self, name)) in (None, (), {}) else key.show(value)
            for name, key in KEYS.items()
        }


KEYS: dict[str, Key] = {
    name: hint.__metadata__[0]
    for name, hint in get_type_hints(KioskFile, include_extras=True).items()
}
