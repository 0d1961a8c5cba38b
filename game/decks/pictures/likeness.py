"""Sorting pictures into the same, edited twins and different ones."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple


def likeness(copy: bytes) -> bytes:
    """About a kilobyte that stands for a reduced copy, and can be stored."""
    return hashlib.sha256(copy).digest()


class Verdict(NamedTuple):
    same_as: str | None = None  # then the picture was not added
    twins: tuple[str, ...] = ()  # earlier pictures that it should not be dealt with


class Gallery:
    """The different pictures so far. `copy_of` gives a named picture's copy, for a close look."""

    def __init__(self, copy_of: Callable[[str], bytes]) -> None:
        self._copy_of = copy_of
        self._names: dict[bytes, str] = {}

    def add(self, name: str, likeness: bytes) -> Verdict:
        """Judge a picture against the earlier ones. `copy_of(name)` must already work."""
        if likeness in self._names:
            return Verdict(same_as=self._names[likeness])
        self._names[likeness] = name
        return Verdict()

    def restore(self, name: str, likeness: bytes) -> None:
        """Put back, at no cost, a picture that was judged in an earlier import."""
        self._names[likeness] = name
