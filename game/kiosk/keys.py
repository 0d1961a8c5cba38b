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


class FileKey(NamedTuple):
    read: Callable[[Entry], object]
    unset: str = "(none)"  # what `check` prints when there is no value
    show: Callable[[Any], str] = values.shown  # and when there is one
    is_table: bool = False  # it may be written as a TOML table


def _seconds(least: int, most: int) -> FileKey:
    return FileKey(partial(values.number, least=least, most=most, unit="s|secs?|seconds?"))


def _picture(longest_side: int) -> FileKey:
    return FileKey(partial(values.picture, longest_side=longest_side))


_TEXT = FileKey(tables.text, "(the game's own)", is_table=True)
_YES_OR_NO = FileKey(values.yes_or_no)
_PER_CENT = FileKey(partial(values.number, least=0, most=100, unit="%"))
_PIN = FileKey(
    values.pin, "(not set: no staff panel, and only the key chord exits)", lambda _: "(set)"
)


@dataclass(frozen=True)
class KioskFile:
    title: Annotated[str | Words | None, _TEXT] = None
    invitation: Annotated[str | Words | None, _TEXT] = None
    logo: Annotated[Artwork | None, _picture(1200)] = None
    theme: Annotated[str, FileKey(values.theme)] = Settings.theme
    colours: Annotated[Colours | None, FileKey(tables.colours, show=str, is_table=True)] = None
    background: Annotated[Artwork | None, _picture(2560)] = None
    card_back: Annotated[Artwork | None, _picture(1000)] = None
    language: Annotated[str | None, FileKey(values.language, "system")] = None
    languages: Annotated[tuple[str, ...], FileKey(values.some_languages, "(all)")] = ()
    visit: Annotated[str, FileKey(values.visit)] = "full"
    hide: Annotated[tuple[Part, ...], FileKey(values.parts)] = ()
    typed_names: Annotated[bool, _YES_OR_NO] = False
    access: Annotated[Mapping[str, Any], FileKey(tables.access, is_table=True)] = field(
        default_factory=dict
    )
    # On offer. A Path is a folder or a sheet.
    modes: Annotated[tuple[str, ...], FileKey(values.modes)] = (Record.mode,)
    decks: Annotated[tuple[str | Path, ...], FileKey(values.decks)] = field(
        default_factory=standard_ids
    )
    sizes: Annotated[tuple[int, ...], FileKey(values.sizes)] = (8, 12, 16, 20, 24, 26, 36, 52)
    levels: Annotated[tuple[Level, ...], FileKey(values.levels)] = tuple(Level)
    # The default game.
    deck: Annotated[str | Path, FileKey(values.deck)] = Setup.deck
    cards: Annotated[int, FileKey(values.size)] = Setup.cards
    seats: Annotated[tuple[Seat, ...], FileKey(values.seats)] = Setup.seats
    tabletop: Annotated[bool, _YES_OR_NO] = False
    idle_seconds: Annotated[int, _seconds(5, 3600)] = 60
    countdown_seconds: Annotated[int, _seconds(1, 300)] = 15
    opening_hours: Annotated[tuple[Span, ...], FileKey(read_opening_hours, "(all day)")] = ()
    closed_days: Annotated[tuple[str, ...], FileKey(read_closed_days)] = ()
    volume: Annotated[int, _PER_CENT] = Settings.volume
    staff_language: Annotated[str | None, FileKey(values.language, "(as language)")] = None
    pin: Annotated[str | None, _PIN] = field(default=None, repr=False)

    def shown(self) -> dict[str, str]:
        """Every key as it was understood."""
        return {
            name: key.unset if (value := getattr(self, name)) in (None, (), {}) else key.show(value)
            for name, key in KEYS.items()
        }


KEYS: dict[str, FileKey] = {
    name: hint.__metadata__[0]
    for name, hint in get_type_hints(KioskFile, include_extras=True).items()
}
