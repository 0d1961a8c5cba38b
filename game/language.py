"""The language in use. Look a text up when it is shown, so that a switch applies at once."""

import gettext

from game.assets import ASSETS

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}

_catalogue = gettext.NullTranslations()


def use_language(code: str) -> None:
    global _catalogue
    _catalogue = gettext.translation("concentration", ASSETS / "locale", [code], fallback=True)


def _(text: str) -> str:
    return _catalogue.gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, text: str) -> str:
    return _catalogue.pgettext(context, text)
