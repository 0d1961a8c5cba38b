"""What an exhibit lacks that visitors would notice, for `check` and the staff panel."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from textwrap import shorten
from typing import NamedTuple

from game.decks.deck import Deck
from game.kiosk.catalogues import VenueCatalogue
from game.kiosk.config import KioskFile
from game.language import Words, _, in_language, ngettext
from game.text.writing import isolated

_MOST_NAMED = 3


class Missing(NamedTuple):
    """One thing that is missing, in the language in use."""

    title: str
    detail: str


def missing_sound() -> Missing:
    return Missing(
        _("There is no sound device"),
        _("Connect a speaker and start the kiosk again, or set the volume to 0."),
    )


def missing_words(file: KioskFile, catalogues: Mapping[str, VenueCatalogue]) -> Iterator[Missing]:
    """Yield what the title, the invitation and the catalogues lack."""
    for key, words in ("title", file.title), ("invitation", file.invitation):
        if isinstance(words, Mapping):
            for code in (code for code in file.named_languages if code not in words):
                title = _("The kiosk file has no {key}").format(key=f"{key}.{code}")
                yield Missing(title, _("Visitors see another language in its place."))
    for catalogue in catalogues.values():
        if catalogue.path and (count := len(catalogue.left_out)):
            title = ngettext(
                "{name}: {count} item left out", "{name}: {count} items left out", count
            )
            detail = _("A translation must keep the words in braces: {messages}")
            yield Missing(
                title.format(name=catalogue.path.name, count=count),
                detail.format(messages=_some(catalogue.left_out)),
            )


def missing_cells(file: KioskFile, deck: Deck) -> Iterator[Missing]:
    """Yield each column of a deck that has empty cells in a language on offer."""
    pairs = list(deck.pairs.values())
    columns = {
        "card": [pair.card.text for pair in pairs],
        "partner": [pair.partner.text for pair in pairs if pair.partner.text != pair.card.text],
        "title": [pair.title for pair in pairs],
        "fact": [pair.fact for pair in pairs],
    }
    for role, cells in columns.items():
        for code in _wanted_languages(file, cells, is_prose=role == "fact"):
            if lacking := [in_language(cell) for cell in cells if cell and not cell.get(code)]:
                title = ngettext(
                    "{name}: {column} is empty in {count} row",
                    "{name}: {column} is empty in {count} rows",
                    len(lacking),
                ).format(name=isolated(deck.name), column=f"{role}.{code}", count=len(lacking))
                detail = _("Visitors see these instead: {texts}").format(texts=_some(lacking))
                yield Missing(title, detail)


def _wanted_languages(file: KioskFile, cells: Sequence[Words], is_prose: bool) -> list[str]:
    """Return the languages in which these cells should be written.

    A column with no language is in the first one on offer that has no column of its own. Names and
    words to learn may be the same in every language, so only prose must be translated.
    """
    written = {code for cell in cells for code in cell}
    labelled = sorted(written - {""})
    wanted = list(file.languages or dict.fromkeys((*file.named_languages, *labelled)))
    if not (labelled or is_prose):
        return []
    plain = next((code for code in wanted if code not in written), None) if "" in written else None
    return [code for code in wanted if code != plain]


def _some(texts: Iterable[str]) -> str:
    named = [f"“{isolated(shorten(text, 40, placeholder='…'))}”" for text in texts]
    return ", ".join(named[:_MOST_NAMED] + ["…"] * (len(named) > _MOST_NAMED))
