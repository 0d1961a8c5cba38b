"""The language in use. Look a text up when it is shown, so that a switch applies at once."""

import gettext
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache

from game.assets import ASSETS, folders_in

ENGLISH = "en"  # the language of the source, which needs no catalogue

# A text that comes from a file, by language. Under "" is the text as it was first written.
Words = Mapping[str, str]

_code, _formal = ENGLISH, False
_catalogue = gettext.NullTranslations()


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *folders_in("locale"))


def language_name(code: str) -> str:
    """What the language calls itself."""
    pgettext = _read(code).pgettext
    return pgettext("the name of this language, in itself", "English")


def use_language(code: str, formal: bool = False) -> None:
    """The `formal` catalogue holds only the messages that differ, and the rest show through."""
    global _code, _formal, _catalogue
    _code, _formal, _catalogue = code, formal, _read(code)
    if formal:
        overlay = _read(code, "formal")
        overlay.add_fallback(_catalogue)
        _catalogue = overlay


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For a text that is shown in another language than the rest."""
    before = _code
    use_language(code, _formal)
    try:
        yield
    finally:
        use_language(before, _formal)


def by_language(text: str | Words | None) -> Words:
    return {"": text} if isinstance(text, str) else text or {}


def language_in_use() -> str:
    return _code


def in_language(words: Words) -> str:
    return words.get(_code) or words.get("") or words.get(ENGLISH) or next(iter(words.values()), "")


def mid_sentence(name: str) -> str:
    """A common noun without the capital that it has as a title."""
    nouns_keep_it = pgettext("do all nouns have a capital? Leave as yes or no", "no") == "yes"
    is_letter = not name[1:2].islower()  # such as a card called K
    noun_follows = name.partition(" ")[2].istitle()  # as in Zwei Socken
    if is_letter or (nouns_keep_it and not noun_follows):
        return name
    return name[0].lower() + name[1:]


def _read(code: str, domain: str = "concentration") -> gettext.NullTranslations:
    return gettext.translation(domain, ASSETS / "locale", [code], fallback=True)


def _(text: str) -> str:
    return _catalogue.gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, text: str) -> str:
    return _catalogue.pgettext(context, text)
