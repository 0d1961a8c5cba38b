"""A venue whose language the game does not speak, and what `check` and the panel say is missing."""

from contextlib import contextmanager
from functools import partial

import polib
import pygame
import pytest

from game.app.app import App
from game.assets import ASSETS
from game.cli import main
from game.cli.exhibit_loading import load_exhibit
from game.kiosk.host import KioskHost
from game.language import _, ngettext, use_language, use_venue_languages
from tests.kiosk.visitor import PIN, Visitor

FILE = f"""languages = ["en", "cy"]
title = {{ en = "Birds", cy = "Adar" }}
decks = ["birds.csv"]
sizes = [4]
visit = "simple"
pin = "{PIN}"
"""
DECK = """card,partner,fact,fact.cy
owl,tylluan,It hunts at night.,Mae'n hela yn y nos.
crow,brân,It is black.,Mae'n ddu.
"""
CATALOGUE = r"""msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1) ? 0 : (n==2) ? 1 : 2;\n"

msgid "Choose your game"
msgstr "Dewiswch eich gêm"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "un cerdyn"
msgstr[1] "{count} gerdyn"
msgstr[2] "{count} cerdyn"
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "birds.csv").write_text(DECK, "utf-8")
    (tmp_path / "cy.po").write_text(CATALOGUE, "utf-8")
    (tmp_path / "kiosk.toml").write_text(FILE, "utf-8")
    return tmp_path / "kiosk.toml"


@contextmanager
def running(file):
    data = file.parent / "data"
    app = App(data, (800, 480), {"fullscreen": False}, partial(KioskHost, load_exhibit(file, data)))
    try:
        pygame.event.clear()
        app.host.welcome()
        yield Visitor(app)
    finally:
        app.close()
        use_venue_languages({}, "en")
        use_language("en")
        pygame.mouse.set_visible(True)


def checked(file, capsys):
    assert main(["check", str(file)]) == 0
    return capsys.readouterr().out


def test_a_visitor_chooses_welsh_and_reads_the_venue_s_words(file, capsys):
    assert "Warning" not in checked(file, capsys)
    with running(file) as visitor:
        visitor.wake()
        visitor.press("Cymraeg")
        assert visitor.context.policy.title == "Adar"
        assert "Dewiswch eich gêm" in visitor.reads()
        assert "4 cerdyn" in visitor.reads()
        assert ngettext("{count} card", "{count} cards", 2) == "{count} gerdyn"
        visitor.press(("game", 0))
        visitor.finish()
        visitor.press("The pairs")
        assert "Mae'n" in " ".join((visitor.reads(), *visitor.labels()))


def test_with_no_catalogue_the_game_s_words_are_in_the_next_language(file, capsys):
    file.write_text('languages = ["Català", "es"]', "utf-8")
    assert "there is no ca.po, so in ca the game's own words are in Español" in checked(
        file, capsys
    )
    with running(file) as visitor:
        assert (visitor.context.settings.language, _("Rules")) == ("ca", "Reglas")


def test_any_code_will_do_once_it_has_a_catalogue(file, capsys):
    file.write_text('languages = ["sco"]')
    assert main(["check", str(file)]) == 2
    assert "CODE.po" in capsys.readouterr().err
    name = 'msgctxt "the name of this language, in itself"\nmsgid "English"\nmsgstr "Scots"\n'
    (file.parent / "sco.po").write_text(name)
    assert "sco.po translates 1 of the messages" in checked(file, capsys)


@pytest.mark.parametrize("wrong", ["{nifer} tro", "{count", "{count.real}", "{count:s}", "tro"])
def test_a_translation_that_cannot_be_filled_in_is_left_out_and_named(file, capsys, wrong):
    (file.parent / "cy.po").write_text(f'msgid "{{count}} in a row!"\nmsgstr "{wrong}"\n')
    assert "cy.po: 1 item left out" in checked(file, capsys)
    with running(file) as visitor:
        visitor.change(language="cy")
        assert _("{count} in a row!") == "{count} in a row!"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('msgid "Play"\nChwarae\n', "cy.po, line 2"),
        (CATALOGUE.replace("n==1", "x"), "Plural-Forms"),
    ],
)
def test_a_catalogue_that_cannot_be_read_is_refused_with_its_cause(file, capsys, text, cause):
    (file.parent / "cy.po").write_text(text, "utf-8")
    assert main(["check", str(file)]) == 2
    assert cause in capsys.readouterr().err


def test_the_template_starts_with_what_visitors_see_first():
    template = polib.pofile(str(ASSETS.parent / "build/kiosk/catalogue.pot"))
    assert "Touch to play" in [entry.msgid for entry in template[:10]]


def test_empty_cells_and_no_sound_are_named_by_check_and_the_panel(file, capsys, monkeypatch):
    (file.parent / "birds.csv").write_text(DECK.replace("Mae'n ddu.", ""), "utf-8")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    pygame.mixer.quit()
    said = checked(file, capsys)
    with running(file) as visitor:
        visitor.context.audio.start()
        visitor.staff()
        for text in said, visitor.scene.spoken:
            assert "fact.cy is empty in 1 row" in text
            assert "It is black." in text
            assert "There is no sound device" in text
            assert "All is well" not in text
