"""People's portraits: the name of a drawn one, or a photo written out as text."""

import tomllib
from base64 import b64decode, b64encode
from functools import cache

from game.assets import ASSETS
from game.language import Words

GUEST_PORTRAIT = "guest"
_MARK = "data:image/jpeg;base64,"


@cache
def portrait_names() -> dict[str, Words]:
    """The portraits that anyone may have, in the order in which they are offered."""
    return tomllib.loads((ASSETS / "portraits" / "names.toml").read_text("utf-8"))


@cache
def drawn_portraits() -> dict[str, Words]:
    """The names of all drawn portraits, with those that achievements unlock."""
    rewards = tomllib.loads((ASSETS / "portraits" / "rewards.toml").read_text("utf-8"))
    return portrait_names() | rewards


def as_portrait(jpeg: bytes) -> str:
    """Write a photo as the text that a seat or a player holds."""
    return _MARK + b64encode(jpeg).decode()


def photo_in(portrait: str) -> bytes | None:
    """The JPEG that a portrait holds, or None if it is a drawn one."""
    try:
        return b64decode(portrait.removeprefix(_MARK)) if portrait.startswith(_MARK) else None
    except ValueError:
        return None
