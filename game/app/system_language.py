"""Which of the game's languages the computer asks for."""

import os
import re
import sys

import pygame

from game.language import ENGLISH, languages


def system_language() -> str:
    """The first of the system's languages that the game has, or English."""
    wanted = _by_system() if sys.platform in ("win32", "darwin") else _by_gettext()
    return next((code for code in wanted if code in languages()), ENGLISH)


def _by_system() -> list[str]:
    return [locale["language"] for locale in pygame.system.get_pref_locales()]


def _by_gettext() -> list[str]:
    """The languages that the environment asks for. SDL would rank its variables wrongly."""
    values = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, values), "")
    if locale in ("C", "POSIX"):  # these ask for no translation, whatever LANGUAGE says
        return []
    names = (*os.environ.get("LANGUAGE", "").split(":"), locale)
    return [re.split("[_.@]", name)[0] for name in names]
