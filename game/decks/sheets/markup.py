"""Turns the HTML and Markdown in a list into the plain text that it shows."""

import html
import re

from game.decks.sheets.grid import Media, Unusable
from game.decks.skipping import Reason

_PICTURE = re.compile(r"""<img\s[^<>]*?\bsrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.I)
_SOUND = re.compile(r"\[sound:([^\[\]]+)\]")
_ANSWER_RULE = re.compile(r"""<hr id=["']?answer["']?\s*/?>""", re.I)
_UNSEEN = re.compile(
    r"<(style|script|rt|rp)\b[^<>]*>(?:[^<]|<(?!/?\1))*+</\1>"
    r"|\[\[type:[^\[\]]*\]\]|\[anki:play:\w:\d+\]",
    re.I,
)
_RAISED_OR_LOWERED = re.compile(r"<(sup|sub)\b[^<>]*>((?:[^<]|<(?!/?su[pb]))*+)</\1>", re.I)
_BREAK = re.compile(r"</?(br|div|p|li|tr|td|hr)\b[^<>]*>", re.I)
_TAG = re.compile(r"<[/!]?[A-Za-z-][^<>]*>")
_SURELY_HTML = re.compile(
    r"</(b|i|u|em|strong|div|span|font|p|sup|sub|ruby|li|a)>|<br ?/?>"
    r"|&(nbsp|amp|lt|gt|quot|#x?\w+);",
    re.I,
)
_MATHS = re.compile(
    r"\\\([^\\]*+(?:\\[^()][^\\]*+)*+\\\)|\\\[[^\\]*+(?:\\[^\[\]][^\\]*+)*+\\\]"
    r"|\[/(latex|\$\$?)\]|<anki-mathjax|\$[^$\\]*+\\[a-z]{2}[^$]*+\$"
)
_EMPHASIS = re.compile(r"(?<![\w*`])(\*{1,3}|_|`)([^\s*_`][^*_`]*+)(?<!\s)\1(?![\w*`])")

_RAISED = dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True))
_LOWERED = dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))
_ORDINAL_ENDING = re.compile(r"st|nd|rd|th|e|er|re|ère|[eè]me|o|a|º|ª")


def is_html(cell: str) -> bool:
    """Whether a cell is text dressed in HTML. A bare tag may be what the card is to teach."""
    if _PICTURE.search(cell):
        return True
    return bool(_SURELY_HTML.search(cell) and _SURELY_HTML.sub("", _TAG.sub("", cell)).strip())


def shown_cell(cell: str, as_html: bool) -> str:
    """Return what a cell shows, with any picture or sound that it names."""
    if _MATHS.search(cell):
        return Unusable(cell, Reason.MATHS)
    if as_html:
        # Anki's export of cards repeats the question above the answer.
        cell = _ANSWER_RULE.split(cell)[-1]
    sound = found[1] if (found := _SOUND.search(cell)) else ""
    text, picture = _SOUND.sub("", cell), ""
    if as_html:
        picture = "".join(found.groups("")) if (found := _PICTURE.search(text)) else ""
        text = _RAISED_OR_LOWERED.sub(_raised_or_lowered, _UNSEEN.sub("", text))
        text = _TAG.sub("", _BREAK.sub(" ", text))
        text, picture, sound = map(_unescaped, (text, picture, sound))
    return Media(text.strip(), picture, sound) if picture or sound else text.strip()


def without_emphasis(line: str) -> str:
    """Drop Markdown's marks for bold, italics and code."""
    return _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", line))  # one may be inside another


def superscript(text: str) -> str:
    """Write raised text on one line, so that 10² never becomes 102."""
    if _ORDINAL_ENDING.fullmatch(text):
        return text
    return _in_small_characters(text, _RAISED, "^")


def subscript(text: str) -> str:
    """Write lowered text on one line."""
    return _in_small_characters(text, _LOWERED, "_")


def _in_small_characters(text: str, small: dict[str, str], sign: str) -> str:
    if all(char in small or char.isspace() for char in text):
        return "".join(small.get(char, char) for char in text)
    return f"{sign}{text}" if len(text) == 1 else f"{sign}({text})"


def _raised_or_lowered(element: re.Match[str]) -> str:
    text = _unescaped(_TAG.sub("", element[2]))
    return html.escape(superscript(text) if element[1].lower() == "sup" else subscript(text))


def _unescaped(text: str) -> str:
    try:
        return html.unescape(text)
    except ValueError:  # a number of thousands of digits
        return text
