"""The words that head a list's columns: the game's own, names of languages, and usual ones."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

MOST_ROWS_ABOVE = 10  # the heading

_OWN = re.compile(r"(partner sound|sound)|(card|partner|title|fact)(?: ?\. ?([a-z]{2,3})\b.*)?")
# What people call the two sides of a card, in each language, without accents.
_SIDE_WORDS = (
    """term definition front back question answer word meaning translation picture image photo name
    sum result problem solution vocabulary vocab prompt response match pair kanji hanzi side_1
    side_2 side_a side_b card_1 card_2 column_1 column_2 column1 column2 column_a column_b card
    partner expression phrase keyword key_word key_term description clue source target country
    capital capital_city state element symbol singular plural infinitive past_tense synonym antonym
    opposite character""",
    """termino definicion pregunta respuesta palabra significado traduccion imagen nombre carta
    pareja pais capital anverso reverso vocabulario""",
    """terme definition question mot reponse traduction recto verso carte nom image pays capitale
    vocabulaire expression""",
    """begriff definition frage antwort wort bedeutung ubersetzung vorderseite ruckseite bild karte
    aufgabe ergebnis losung vokabel vokabeln land hauptstadt name""",
    "termo definicao pergunta resposta palavra significado traducao frente verso imagem nome",
    "termine definizione domanda risposta parola significato traduzione",
    "woord vertaling vraag antwoord betekenis begrip",
    "слово перевод вопрос ответ термин определение",
    "単語 意味 問題 答え 表 裏 漢字 单词 词语 意思 释义 翻译 问题 答案 正面 背面",
)
# Headings that are as likely to be a list's first words, or that head some other column.
_OTHER_WORDS = """no nr n° № # id number index note example reading pinyin romaji pronunciation
    type category topic unit lesson level tag gender article part_of_speech left right date year
    event author animal verb noun adjective letter formula value abbreviation sentence"""
# Each language's names: in English, in itself, and in Spanish, French, German and Portuguese.
_LANGUAGE_NAMES = {
    "en": "english ingles anglais englisch inglese engels angielski англиискии 英語 英语 英文 영어",
    "es": "spanish espanol espagnol spanisch castellano espanhol spagnolo spaans",
    "fr": "french frances francais franzosisch francese frans",
    "de": "german aleman allemand deutsch alemao tedesco duits",
    "it": "italian italiano italien italienisch",
    "pt": "portuguese portugues portugais portugiesisch",
    "nl": "dutch neerlandes neerlandais niederlandisch nederlands",
    "pl": "polish polaco polonais polnisch polski",
    "ru": "russian ruso russe russisch русскии",
    "uk": "ukrainian ucraniano ukrainien ukrainisch украінська",
    "el": "greek griego grec griechisch ελληνικα",
    "tr": "turkish turco turc turkisch turkce",
    "sv": "swedish sueco suedois schwedisch svenska",
    "ar": "arabic arabe arabisch العربية",
    "he": "hebrew hebreo hebreu hebraisch עברית",
    "zh": "chinese mandarin chino chinois chinesisch 中文 汉语 中国語",
    "ja": "japanese japones japonais japanisch 日本語 日语",
    "ko": "korean coreano coreen koreanisch 한국어",
    "af": "afrikaans",
    "bg": "bulgarian български",
    "bn": "bengali bangla",
    "ca": "catalan catala",
    "cs": "czech cestina tschechisch",
    "cy": "welsh cymraeg",
    "da": "danish dansk danisch",
    "eo": "esperanto",
    "et": "estonian eesti",
    "eu": "basque euskara euskera",
    "fa": "persian farsi فارسی",
    "fi": "finnish suomi finnisch",
    "ga": "irish gaeilge",
    "gd": "gaelic gaidhlig",
    "gl": "galician galego gallego",
    "gu": "gujarati",
    "hi": "hindi",
    "hr": "croatian hrvatski",
    "hu": "hungarian magyar ungarisch",
    "id": "indonesian",
    "is": "icelandic islenska",
    "km": "khmer",
    "la": "latin latein",
    "lt": "lithuanian lietuviu",
    "lv": "latvian latviesu",
    "mi": "maori",
    "ms": "malay",
    "no": "norwegian norsk norwegisch",
    "pa": "punjabi",
    "ro": "romanian romana",
    "sk": "slovak slovencina",
    "sl": "slovenian slovene",
    "so": "somali",
    "sq": "albanian shqip",
    "sr": "serbian srpski",
    "sw": "swahili kiswahili",
    "ta": "tamil",
    "te": "telugu",
    "th": "thai ไทย",
    "tl": "tagalog filipino",
    "ur": "urdu",
    "vi": "vietnamese",
}


class ColumnRole(NamedTuple):
    """What a column holds."""

    role: str
    language: str = ""  # "" for any


class Naming(Enum):
    """How surely a row's words name its columns."""

    NONE = auto()
    MAYBE = auto()
    SURE = auto()


@lru_cache(maxsize=4096)
def _plain(cell: str) -> str:
    """Return a cell in lower case, without accents and with single spaces."""
    letters = unicodedata.normalize("NFKD", cell.casefold())
    bare = "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    return " ".join(re.sub(r"[_\-:*]", " ", bare).split())


def _word_set(words: str) -> frozenset[str]:
    return frozenset(_plain(word) for word in words.split())


_SIDES = [_word_set(words) for words in _SIDE_WORDS]
_OTHERS = _word_set(_OTHER_WORDS)
_LANGUAGES = {name: code for code, names in _LANGUAGE_NAMES.items() for name in _word_set(names)}
# Codes that are also short words (no, is, it) count only when every heading is a language.
_CODES = frozenset(("en", "es", "fr", "de", "it", "pt", "nl", "pl", "ru", "ja", "zh", "ko"))


def column_of(cell: str) -> ColumnRole | None:
    """Return what one of the game's own headings says, such as `card` or `title.es`."""
    found = _OWN.fullmatch(_plain(cell[:60]))
    return ColumnRole(found[1] or found[2], found[3] or "") if found else None


def roles_in(cells: Iterable[str]) -> set[str]:
    """Return the roles that the game's own headings name in a row."""
    return {column.role for cell in cells if (column := column_of(cell))}


def language_of(cell: str) -> str | None:
    """Return the language that a heading names: `French`, `French word` or `Word (French)`."""
    words = re.sub(r"[()]", " ", _plain(cell[:60])).split()
    languages = [_LANGUAGES[word] for word in words if word in _LANGUAGES]
    others = [word for word in words if word not in _LANGUAGES and word not in ("in", "en", "auf")]
    is_qualified = bool(words) and words[0] in _LANGUAGES and cell.endswith(")")
    return languages[0] if languages and (is_qualified or all(map(names_side, others))) else None


def names_side(cell: str) -> bool:
    """Whether a heading is a usual name for a side of a card, such as `Term` or `Answer`."""
    return any(_is_among(cell, words) for words in _SIDES)


def naming_of(cells: Iterable[str]) -> Naming:
    """Judge a row by its words alone."""
    cells = [cell.strip() for cell in cells if cell.strip()]
    languages = [language for cell in cells if (language := language_of(cell))]
    if len(set(languages)) > 1 or len({cell.lower() for cell in cells} & _CODES) == len(cells) > 1:
        return Naming.SURE
    if len(cells) == len(languages) == 2 and not any(" " in cell for cell in cells):
        return Naming.NONE  # "English, anglais" is a pair
    # "word, mot" may be a pair too, so the words must be of one language.
    different = {_plain(cell[:60]): cell for cell in cells}.values()
    for words in _SIDES:
        known = sum(bool(language_of(cell)) or _is_among(cell, words) for cell in different)
        if known > 1 or (known == len(cells) == 1):
            return Naming.SURE
    if languages or any(names_side(cell) or _is_among(cell, _OTHERS) for cell in cells):
        return Naming.MAYBE
    return Naming.NONE


def _is_among(cell: str, words: frozenset[str]) -> bool:
    word = _plain(cell[:60]).partition("(")[0].strip(" .")
    return word in words or (len(word) > 3 and word.removesuffix("s") in words)
