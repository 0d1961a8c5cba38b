"""The CPU characters. Each is a folder in assets/characters."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

import msgspec

from game.assets import ASSETS, folders_in
from game.language import in_language
from game.rules.setup import Level


class Manner(StrEnum):
    """The rhythm in which a character moves. It has no effect on which card it turns."""

    EAGER = "eager"
    DREAMY = "dreamy"
    STEADY = "steady"
    FIDGETY = "fidgety"


class Expression(StrEnum):
    """The faces that are drawn for each character."""

    CALM = "calm"
    THINKING = "thinking"
    SURE = "sure"
    UNSURE = "unsure"
    PLEASED = "pleased"
    SORRY = "sorry"
    WINNING = "winning"
    LOSING = "losing"


@dataclass(frozen=True, eq=False)
class CpuCharacter:
    """A CPU's name, level, manner and sayings, from its character.toml."""

    id: str
    names: dict[str, str]  # by language, where it is written differently
    level: Level
    order: int  # within its level
    manner: Manner
    about: dict[str, str]  # by language
    winning: dict[str, str]  # what it says when nobody has beaten it
    losing: dict[str, str]

    @property
    def name(self) -> str:
        return in_language(self.names)

    def drawing(self, part: str) -> Path:
        """The SVG file of an expression, or of "hand"."""
        return ASSETS / "characters" / self.id / f"{part}.svg"


@cache
def cast() -> tuple[CpuCharacter, ...]:
    """Every character, the weakest first."""
    characters = map(_read, folders_in("characters"))
    return tuple(sorted(characters, key=lambda one: (list(Level).index(one.level), one.order)))


def character(character_id: str) -> CpuCharacter:
    return next(one for one in cast() if one.id == character_id)


def _read(character_id: str) -> CpuCharacter:
    text = (ASSETS / "characters" / character_id / "character.toml").read_text("utf-8")
    entries = tomllib.loads(text)
    name = entries.pop("name")
    names = {"": name} if isinstance(name, str) else name
    return msgspec.convert({"id": character_id, "names": names, **entries}, CpuCharacter)
