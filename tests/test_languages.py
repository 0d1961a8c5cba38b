"""The translations are whole and compiled, can be drawn, and are chosen as the player expects."""

import gettext
import importlib
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from babel.messages.catalog import Message
from babel.messages.pofile import read_po

from game.decks.built_in import built_in_deck
from game.language import _, languages, use_language
from game.rules.cards import PairCard, PlayingCard, Suit
from game.screens.keyboard import NAME, Keyboard
from game.text.fallback import font_for
from game.text.typefaces import Typeface
from game.ui import cards, dates, playing_cards, words
from game.ui.text import word
from tests.kiosk.visitor import kiosk
from tests.player import launched

ROOT = Path(__file__).parent.parent
TRANSLATED = [code for code in languages() if code != "en"]


@pytest.fixture(scope="module")
def tool():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "build")
        return importlib.import_module("translations")


@pytest.fixture(scope="module")
def template(tool):
    return tool.extract(ROOT / "game")


def po_file(code, root=ROOT, domain="concentration"):
    return root / "assets/locale" / code / f"LC_MESSAGES/{domain}.po"


def messages(code, root=ROOT, domain="concentration"):
    with po_file(code, root, domain).open("rb") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


def texts(code):
    return [text for m in messages(code) for text in (m.string if m.pluralizable else [m.string])]


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_in_the_source_is_translated_with_its_fields(tool, template, code):
    found = messages(code)
    wanted = {(message.context, message.id) for message in template if message.id}
    assert {(m.context, m.id) for m in found} == wanted, "run build/translations.py"
    assert {m.id: tool.fault(m) for m in found if tool.fault(m) or m.fuzzy} == {}


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("domain", ["concentration", "formal"])
def test_the_compiled_file_says_what_the_po_file_says(code, domain):
    with po_file(code, domain=domain).with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for message in messages(code, domain=domain):
        if message.pluralizable:
            said = {compiled.ngettext(*message.id, count) for count in range(30)}
            assert said == set(message.string)
        elif message.context:
            assert compiled.pgettext(message.context, message.id) == message.string
        else:
            assert compiled.gettext(message.id) == message.string


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["0 pairs", "1 pair", "2 pairs"]),
        ("es", ["0 parejas", "1 pareja", "2 parejas"]),
        ("fr", ["0 paire", "1 paire", "2 paires"]),
        ("de", ["0 Paare", "1 Paar", "2 Paare"]),
        ("pt", ["0 pares", "1 par", "2 pares"]),
        ("ja", ["0ペア", "1ペア", "2ペア"]),
        ("zh", ["0对", "1对", "2对"]),
    ],
)
def test_plurals_follow_each_language(request, code, expected):
    request.addfinalizer(lambda: use_language("en"))
    use_language(code)
    assert [words.pairs(count) for count in range(3)] == expected


@pytest.mark.parametrize(("code", "expected"), [("de", "Dez. 2026"), ("ja", "2026年12月")])
def test_a_month_and_its_year_are_in_the_local_order(player, code, expected):
    player.change(language=code)
    assert dates.month_of_year(12, 2026) == expected


@pytest.mark.parametrize("face", Typeface)
def test_every_character_has_a_glyph(face):
    used = set("".join(text for code in TRANSLATED for text in texts(code))) - {"\n"}
    assert {char for char in used if not font_for(char, face)} == set()


@pytest.mark.parametrize("character", "直骨")
def test_a_character_that_two_countries_share_takes_the_readers_form(player, character):
    def drawn(code):
        player.change(language=code)
        return pygame.image.tobytes(word(character, Typeface.TEXT, 40, "#ffffff"), "RGBA")

    assert drawn("en") == drawn("ja") != drawn("zh")


def test_french_punctuation_is_held_by_a_no_break_space():
    loose = re.compile(r"[^\xa0][?!:;»%]|«[^\xa0]")
    assert [text for text in texts("fr") if loose.search(text)] == []


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere SDL asks the system, not LANG")
@pytest.mark.parametrize(
    ("lang", "preferred", "expected"),
    [
        ("de_AT.UTF-8", "", "Neue Partie"),
        ("fi_FI.UTF-8", "fi:fr:es", "Nouvelle partie"),
        ("fi_FI.UTF-8", "", "New game"),
        ("zh_TW.UTF-8", "", "新对局"),
        ("pt_PT.UTF-8", "", "Nova partida"),
    ],
)
def test_the_game_follows_the_system(tmp_path, lang, preferred, expected):
    script = (
        "import pathlib, sys; from tests.player import launched\n"
        "with launched(pathlib.Path(sys.argv[1]), language=None) as player:\n"
        "    player.find(sys.argv[2])"
    )
    environment = os.environ | {"LANG": lang, "LANGUAGE": preferred}
    command = [sys.executable, "-c", script, tmp_path, expected]
    subprocess.run(command, cwd=ROOT, env=environment, check=True, timeout=60)


@pytest.mark.parametrize(
    ("code", "expected"), [("en", "AJQK"), ("fr", "1VDR"), ("de", "ABDK"), ("pt", "AJQK")]
)
def test_cards_have_the_local_indices(player, code, expected):
    player.change(language=code)
    assert "".join(map(playing_cards.index, "AJQK")) == expected


@pytest.mark.parametrize("large_index", [False, True])
def test_a_card_is_printed_again_when_the_language_changes(player, large_index):
    def drawn(code, rank):
        player.change(language=code)
        style = player.context.card_style("cards")._replace(large_index=large_index)
        return pygame.image.tobytes(
            cards.face(PlayingCard(rank, Suit.CLUBS), (50, 70), style), "RGBA"
        )

    assert drawn("en", "K") == drawn("de", "K") != drawn("fr", "K")


@pytest.mark.parametrize(
    ("code", "name", "expected"),
    [
        ("en", "Queen of hearts", "queen of hearts"),
        ("fr", "Éléphant", "éléphant"),
        ("de", "Herz-Dame", "Herz-Dame"),
        ("de", "Zwei Socken", "zwei Socken"),
        ("de", "Foto 3", "Foto 3"),
        ("zh", "K", "K"),
    ],
)
def test_a_name_in_mid_sentence_has_a_capital_only_where_it_should(player, code, name, expected):
    player.change(language=code)
    assert words.card_in_sentence(name, PairCard("cat"), built_in_deck("animals")) == expected


def test_the_words_of_a_players_own_deck_keep_their_capitals():
    deck = replace(built_in_deck("animals"), own=True)
    assert words.card_in_sentence("Cat", PairCard("cat"), deck) == "Cat"


@pytest.mark.parametrize(
    ("code", "keys", "expected"),
    [
        ("ja", "し ゛ ゆ 小 ん へ ゜ い", "じゅんぺい"),
        ("ja", "゛ あ ゛ か ゛ ゛", "あか"),
        ("ja", "more ル ー ク more x", "ルークx"),
        ("zh", "l ü", "Lü"),
        ("pt", "j o more ã more o", "João"),
    ],
)
def test_a_name_is_typed_on_the_screen(player, code, keys, expected):
    player.change(language=code)
    given = []
    player.app.go.open(Keyboard(player.context, "", NAME, "", given.append))
    player.press(*(key if key == "more" else ("key", key) for key in keys.split()), "done")
    assert given == [expected]


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_every_key_is_large_enough_for_a_finger(tmp_path, code, size):
    keys = NAME._replace(sentences=True)
    with launched(tmp_path, size, language=code, large_text=True) as player:
        player.app.go.open(Keyboard(player.context, "", keys, "", print))
        for turn in (*["more"] * len(keys.pages), "digits"):
            player.press(turn)
            assert min(min(key.rect.size) for key in player.scene.controls.all.values()) >= 44


def test_the_switch_in_settings_applies_at_once(player):
    player.press("Settings", "Language", "Español")
    assert "Ajustes" in player.reads()
    player.press("Français")
    assert "Réglages" in player.reads()
    player.press("back")
    assert player.find("Nouvelle partie")


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Hi {name}", "", "untranslated"),
        ("Hi {name}", "Hola {nombre}", "fields differ"),
        ("Hi {name}", "Hola", "fields differ"),
        ("Hi {name}", "Hola {name", "unbalanced braces"),
        (("once", "{count} times"), ("una vez", ""), "untranslated"),
        (("once", "{count} times"), ("una vez", "veces"), "fields differ"),
        (("once", "{count} times"), ("{count} vez", "{count} veces"), None),
    ],
)
def test_a_faulty_translation_is_named(tool, english, translation, fault):
    assert tool.fault(Message(english, translation)) == fault


def test_an_update_keeps_what_is_unchanged_and_guesses_nothing(tool, tmp_path):
    source, po = tmp_path / "game/menu.py", po_file("es", tmp_path)
    source.parent.mkdir()
    source.write_text("""f"{_('Play')}!", _("New game")""")
    po.parent.mkdir(parents=True)
    po.write_bytes(po_file("es").read_bytes())
    assert [fault for fault in tool.update(tmp_path) if fault.startswith("es")] == []

    source.write_text("""f"{_('Play')}!", _("New games")""")
    assert "es: untranslated: New games" in tool.update(tmp_path)
    assert {m.id: m.string for m in messages("es", tmp_path)} == {"Play": "Jugar", "New games": ""}
    written = po.read_bytes()
    assert b"partida" not in written

    source.write_text("\n\n" + source.read_text())
    tool.update(tmp_path)
    assert po.read_bytes() == written


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_informal_pronoun_is_left_on_a_kiosk(tool, code):
    pattern, *formal = messages(code, domain="formal")
    assert {m.id: tool.fault(m) for m in formal if tool.fault(m)} == {}
    shown = {
        (m.context, m.id): str(m.string)
        for m in messages(code)
        if not all(file.startswith(tool.HOME_ONLY) for file, _line in m.locations)
    }
    informal = re.compile(pattern.string, re.IGNORECASE)
    assert any(map(informal.search, shown.values()))
    shown |= {(m.context, m.id): str(m.string) for m in formal}
    assert list(filter(informal.search, shown.values())) == [], "run build/translations.py"


@pytest.mark.parametrize(
    ("code", "formal", "to_several"),
    [
        ("es", r"\b[Uu]sted\b", []),
        (
            "fr",
            r"\b([Vv]ous|[Vv]otre|[Vv]os|(?!assez)\w+ez)\b",
            [
                "Together you found {pairs}.",
                "Help each other to find them all.",
                "On your marks",
            ],
        ),
        ("de", r"\w (Sie|Ihnen|Ihre?)\b", []),
        ("zh", "您", []),
    ],
)
def test_no_mode_is_formal_at_home(code, formal, to_several):
    found = {m.id for m in messages(code) if re.search(formal, str(m.string))}
    assert found == set(to_several)


def test_a_kiosk_is_formal_and_a_home_is_not(tmp_path):
    with kiosk(tmp_path, asked={"language": "de"}):
        assert (_("Your turn"), _("Rules")) == ("Sie sind dran", "Regeln")
    with launched(tmp_path, language="de"):
        assert _("Your turn") == "Du bist dran"


def test_an_update_asks_for_the_formal_wording_of_an_informal_message(tool, tmp_path):
    source, formal = tmp_path / "game/menu.py", po_file("de", tmp_path, "formal")
    source.parent.mkdir()
    source.write_text('_("Rules"), _("Your turn"), _("You win!")')
    shutil.copytree(po_file("de").parent, formal.parent)
    formal.write_bytes(formal.read_bytes().replace(b"You win!", b"You won!"))
    assert tool.update(tmp_path) == ["formal de: untranslated: You win!"]
    assert [m.id for m in messages("de", tmp_path, "formal")] == ["you", "Your turn", "You win!"]


def test_text_that_cannot_be_extracted_is_refused(tool, tmp_path):
    (tmp_path / "menu.py").write_text('\n_(f"Hi {name}")')
    with pytest.raises(SystemExit, match=r"menu\.py:2: _\(\) needs literal text"):
        tool.extract(tmp_path)
