"""Choosing a card by typing the name of its place."""

from collections.abc import Collection


class TypedPlace:
    def __init__(self) -> None:
        self._typed = ""

    def forget(self) -> None:
        self._typed = ""

    def add(self, character: str, names: Collection[str]) -> tuple[str, bool]:
        """What has been typed, or nothing if no place begins so, and whether more could follow."""
        tries = (self._typed + character, character)
        typed = next((text for text in tries if any(name.startswith(text) for name in names)), "")
        more = any(name != typed and name.startswith(typed) for name in names)
        self._typed = typed if more else ""
        return typed, more
