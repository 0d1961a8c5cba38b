"""deck.toml: a deck's name, its card back and the languages of its sides."""

import re
import tomllib
from pathlib import Path

import msgspec

from game.assets import back_drawing
from game.decks.encoding import decoded
from game.decks.failures import Failure, FailureError
from game.decks.limits import LONGEST_NAME
from game.decks.naming import one_line
from game.text.cleaning import legible

FILE = "deck.toml"
_MOST_BYTES = 100_000


class Sides(msgspec.Struct, omit_defaults=True):
    card: str | None = None
    partner: str | None = None


class About(msgspec.Struct, omit_defaults=True):
    name: str | int | dict[str, str] = ""
    back: str = ""  # a picture in the folder, or the name of one of the game's backs
    language: str | Sides | None = None
    # For the decks that come with the game.
    order: int = 0
    standard: bool = False  # a kiosk offers it by default
    for_children: bool = False  # presets and examples use it wherever they need pictures
    samples: tuple[str, ...] = ()
    pictures_from: str = ""

    @property
    def names(self) -> dict[str, str]:
        written = self.name if isinstance(self.name, dict) else {"": str(self.name)}
        names = {code.lower(): one_line(name)[:LONGEST_NAME] for code, name in written.items()}
        return {code: name for code, name in names.items() if name}

    @property
    def languages(self) -> tuple[str | None, str | None]:
        if isinstance(self.language, Sides):
            return self.language.card, self.language.partner
        return self.language, self.language

    @property
    def built_in_back(self) -> Path | None:
        path = back_drawing(self.back)
        return path if re.fullmatch(r"[a-z-]{1,40}", self.back) and path.exists() else None


def read_about(path: Path) -> About:
    try:
        with path.open("rb") as file:
            text = decoded(file.read(_MOST_BYTES))
        keys = tomllib.loads(re.sub("\r\n?", "\n", text))
        return msgspec.convert({key.lower(): value for key, value in keys.items()}, About)
    except OSError as error:
        raise FailureError(Failure.UNREADABLE, FILE) from error
    except FailureError as error:
        raise FailureError(Failure.BAD_TOML, "not UTF-8") from error
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise FailureError(Failure.BAD_TOML, legible(str(error))[:200]) from error
