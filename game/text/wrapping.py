"""Divides a paragraph into lines, and shortens a line."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.text.characters import characters
from game.text.cleaning import drawable
from game.text.typefaces import is_plain
from game.text.writing import Writing, writing_of

Fits = Callable[[str], bool]
_SPACES = " \u3000"
_LIKELY_LINE = 40  # code points


class Paragraph(NamedTuple):
    """Cleaned text that is ready to be wrapped."""

    text: str
    breaks: list[int]  # the offsets at which a line may end, its own end among them
    writing: Writing


def paragraph(typed: str, reader: str = "en") -> Paragraph:
    """Clean a paragraph, and find where its lines may end. `reader` is the language in use."""
    if typed.isascii() and typed.isprintable() and "  " not in typed and typed == typed.strip():
        ends = accumulate((len(word) + 1 for word in typed.split(" ")), initial=-1)
        return Paragraph(typed, [*ends][1:], writing_of(typed, reader))
    text = ""
    breaks: list[int] = []
    # Split on plain spaces alone: a no-break space keeps French punctuation with its word.
    for part in map(drawable, typed.split(" ")):
        text += " " if text else ""
        if not is_plain(part):
            from game.text.breaks import breaks_within

            breaks += [len(text) + offset for offset in breaks_within(part)]
        text += part
        if part:
            breaks.append(len(text))
    text = text.rstrip(" ")
    return Paragraph(
        text, [*(at for at in breaks if at < len(text)), len(text)], writing_of(text, reader)
    )


def wrap(paragraph: Paragraph, fits: Fits, break_words: bool) -> Iterator[tuple[int, str]]:
    """Yield each line with its offset. A long word overflows, unless `break_words` is set."""
    text, breaks, _ = paragraph
    start, likely = 0, _LIKELY_LINE
    while True:
        ends = [end - start for end in breaks[bisect_right(breaks, start) :]] or [0]
        rest = text[start:]
        length = _longest(rest, ends, fits, likely) or ends[0]
        if break_words and length and not fits(rest[:length].rstrip(_SPACES)):
            length = _start_of_word(rest[:length], fits)
        yield start, rest[:length].rstrip(_SPACES)
        likely = length
        start = len(text) - len(rest[length:].lstrip(_SPACES))
        if start == len(text):
            return


def shorten(text: str, fits: Fits) -> str:
    """Return the text, cut and ended with “…” if it does not fit."""
    if fits(text):
        return text
    length = _longest(text, _ends(characters(text)), lambda kept: fits(kept + "…"))
    return text[:length].rstrip() + "…"


def _start_of_word(word: str, fits: Fits) -> int:
    """How much of a word goes on this line: one character at least."""
    whole = characters(word)
    ends = _ends(whole)
    if is_plain(word):
        best = [end for end in ends if word[end - 1] in "-/"]
    else:
        from game.text.breaks import may_part

        best = [end for end, pair in zip(ends, pairwise(whole), strict=False) if may_part(*pair)]
    return _longest(word, best, fits) or _longest(word, ends, fits) or ends[0]


def _ends(whole: list[str]) -> list[int]:
    return list(accumulate(map(len, whole)))


def _longest(text: str, lengths: Sequence[int], fits: Fits, likely: int = _LIKELY_LINE) -> int:
    """The greatest of these lengths at which the text's start fits, or 0."""

    def too_long(length: int) -> bool:
        return not fits(text[:length].rstrip(_SPACES))

    # Measuring is slow. So start at a guess, and stride away from it until the answer is passed.
    low, high = 0, len(lengths)
    at, stride = max(0, bisect_right(lengths, likely) - 1), 1
    while low <= at < high:
        if too_long(lengths[at]):
            high, at = at, at - stride
        else:
            low, at = at + 1, at + stride
        stride *= 2
    count = bisect_left(lengths, True, low, high, key=too_long)
    return lengths[count - 1] if count else 0
