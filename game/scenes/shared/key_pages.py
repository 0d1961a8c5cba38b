"""The on-screen keys of the language in use. docs/contributors/languages.md has their notation."""

from typing import NamedTuple

from game.language import pgettext

GAP_KEY = "_"
_PUNCTUATION = '?!.:;"/%°'


class KeyPage(NamedTuple):
    keys: str
    group: int = 0  # in a table such as the kana's, how many keys stay in line

    def rows(self, wide: bool) -> list[str]:
        """A table's groups are its columns on a wide screen, and its rows on a tall one."""
        keys = self.keys
        if self.group and wide:
            return [keys[row :: self.group] for row in range(self.group)]
        columns = 5 if len(keys) <= 10 else max(10, -(-len(keys) // 3))
        columns = self.group or (columns if wide else min(columns, 7))
        return [keys[start : start + columns] for start in range(0, len(keys), columns)]


def key_pages(sentences: bool) -> list[KeyPage]:
    """For `sentences`, there are keys for punctuation."""
    pages = _notation()[0].split(" ")
    if sentences:
        if "|" not in pages[0]:
            pages[0] += "".join(mark for mark in ",." if mark not in pages[0])
        pages[-1] += "".join(mark for mark in _PUNCTUATION if mark not in pages[-1])
    return [KeyPage(page.replace("|", ""), max(0, page.find("|"))) for page in pages]


def changes(key: str) -> dict[str, str]:
    """What a key such as ゛ turns the last letter into, and back. Empty for a key that types."""
    pairs = next((line[1:] for line in _notation()[1:] if line[0] == key), "")
    plain, changed = pairs[::2], pairs[1::2]
    return dict(zip(changed + plain, plain + changed, strict=True))


def _notation() -> list[str]:
    # In alphabetical order, which a child knows too.
    return pgettext(
        "on-screen keys, with a space between pages",
        "abcdefghijklmnopqrstuvwxyz-' áàâäçéèêëíîïñóôöœúùûüß.& 1234567890+−×÷=,?!()",
    ).splitlines()
