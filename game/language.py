"""The language in use. Look a text up when it is shown, so that a switch applies at once."""

import gettext
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache

from game.assets import ASSETS, folders_in

ENGLISH = "en"  # the language of the source, which needs no catalogue

# A text that comes from a file, by language. Under "" is the text as it was first written.
Words = Mapping[str, str]

_code, _formal = ENGLISH, False
_catalogue = gettext.NullTranslations()
_venue: Mapping[str, Callable[[], gettext.NullTranslations]] = {}
_venue_base = ENGLISH


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *folders_in("locale"))


def use_venue_languages(
    catalogues: Mapping[str, Callable[[], gettext.NullTranslations]], base: str
) -> None:
    """Put a kiosk's own catalogues, by language, in front of the game's.

    What they lack is shown in `base`, if the game does not speak their language.
    """
    global _venue, _venue_base
    _venue, _venue_base = catalogues, base


def venue_languages() -> tuple[str, ...]:
    return tuple(_venue)


@cache
def known_names() -> dict[str, str]:
    """What many languages that the game does not speak call themselves, by code."""
    return tomllib.loads((ASSETS / "languages.toml").read_text("utf-8"))


def language_name(code: str) -> str:
    """What the language calls itself."""
    pgettext = (_venue[code]() if code not in languages() else _read(code)).pgettext
    name = pgettext("the name of this language, in itself", "English")
    return name if code in languages() or name != "English" else known_names().get(code, code)


def use_language(code: str, formal: bool = False) -> None:
    """Each catalogue in front holds only the messages that differ, and the rest show through."""
    global _code, _formal, _catalogue
    spoken = code if code in languages() else _venue_base
    layers = [_venue[code]()] if code in _venue else []
    layers += [_read(spoken, "formal")] if formal else []
    first, *behind = *layers, _read(spoken)
    for catalogue in behind:
        first.add_fallback(catalogue)
    _code, _formal, _catalogue = code, formal, first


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
    wanted = _code, "", ENGLISH if _code in languages() else _venue_base, ENGLISH, *words
    return next(filter(None, map(words.get, wanted)), "")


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
