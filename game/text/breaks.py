"""Where a line may end in Chinese, Japanese, Khmer and Thai, which put no spaces between words."""

from functools import cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

import regex

from game.text.characters import characters

if TYPE_CHECKING:
    import budoux


def _classes(names: str) -> str:
    """A pattern's set of Unicode's line-breaking classes."""
    return "".join(rf"\p{{Line_Break={name}}}" for name in names.split())


# Up to this many Chinese, Japanese or Khmer characters on their own count as one word or name.
_LONGEST_WORD = 8
_IDEOGRAPH = regex.compile(rf"[{_classes('ID EB CJ')}\u3000-\u303f\uff01-\uff60]")
# A Khmer consonant with a vowel sign starts a syllable. One without may be the end of another.
_KHMER_SYLLABLE = regex.compile(r".+[\u17b6-\u17c7]")
_THAI = regex.compile(r"\p{Thai}+")
# Closing signs, small kana, and the Thai vowels and signs that finish a syllable.
_NEVER_FIRST = regex.compile(rf"[{_classes('CL CP EX IS NS CJ IN PO BA HY SY')}\p{{Pf}} ะาำๅๆฯ]|.์")
_NEVER_LAST = regex.compile(rf"[{_classes('OP PR')}\p{{Pi}} เแโใไ]|.[ั็]|.+\u17d2$")


def breaks_within(text: str) -> list[int]:
    """The offsets at which text with no space to break at may go on to a new line."""
    whole = characters(text)
    thai = _thai_word_ends(text)
    is_phrase = len(whole) > _LONGEST_WORD
    return [
        offset
        for offset, pair in zip(accumulate(map(len, whole)), pairwise(whole), strict=False)
        if (offset in thai or (is_phrase and _parts_a_phrase(*pair))) and may_part(*pair)
    ]


def _parts_a_phrase(before: str, after: str) -> bool:
    """Whether a long run with no spaces may be broken between these two characters."""
    return bool(_IDEOGRAPH.match(before) or _IDEOGRAPH.match(after) or _KHMER_SYLLABLE.match(after))


def may_part(before: str, after: str) -> bool:
    """Whether a line may end with `before`, and the next start with `after`."""
    return not (_NEVER_LAST.match(before) or _NEVER_FIRST.match(after))


def _thai_word_ends(text: str) -> set[int]:
    return {
        end
        for stretch in _THAI.finditer(text)
        for end in accumulate(map(len, _thai().parse(stretch[0])), initial=stretch.start())
    }


@cache
def _thai() -> "budoux.Parser":
    import budoux

    return budoux.load_default_thai_parser()
