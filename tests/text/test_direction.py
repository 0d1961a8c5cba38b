import pytest

from game.text.direction import left_to_right, levels
from game.text.typefaces import Typeface
from game.text.writing import CLOSE, OPEN, isolated, writing_of
from game.ui.text import Align, Type, caret_x, fit, word
from tests.text.samples import NAMES, ink

# Capitals stand for Hebrew letters, which an editor would reorder.
HEBREW = str.maketrans("ABCDEF", "אבגדהו")


def carets(text):
    return [caret_x(text, index, Typeface.TEXT, 40) for index in range(len(text) + 1)]


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("ABC 12 zoe", "zoe 12 CBA"),
        ("zoe ABC 12", "zoe 12 CBA"),
        ("ABC, DEF!", "!FED ,CBA"),
        ("12 ABC", "CBA 12"),
        ("AB 3.5% CD", "DC 3.5% BA"),
        ("AB 1 + 2", "2 + 1 BA"),
        # A bracket that runs right to left is mirrored when it is drawn.
        ("AB (cd) EF", "FE )cd( BA"),
        ("AB cd (ef)", "cd (ef) BA"),
        ("ab CD (EF)", "ab )FE( DC"),
        ("ab (CD) ef", "ab (DC) ef"),
    ],
)
def test_order_on_the_screen(typed, drawn):
    text = typed.translate(HEBREW)
    order = left_to_right(levels(text, writing_of(text).right_to_left))
    assert "".join(typed[index] for index in order) == drawn


@pytest.mark.parametrize(
    ("sentence", "names", "drawn"),
    [
        ("{} wins!", ["ABC"], "CBA wins!"),
        ("{}: 3 pairs", ["AB 12 zoe"], "zoe 12 BA: 3 pairs"),
        ("{}, {} and {}", ["AB", "CD!", "ann"], "BA, !DC and ann"),
    ],
)
def test_an_isolated_name_leaves_its_sentence_in_order(sentence, names, drawn):
    text = sentence.format(*(isolated(name.translate(HEBREW)) for name in names))
    lettering = fit(text, Type(Typeface.TEXT, 20, 20), (900, 30))
    (line,), (writing,) = lettering.lines, lettering.writings
    seen = [line[index] for index in left_to_right(levels(line, writing.right_to_left))]
    assert [char for char in seen if char not in (OPEN, CLOSE)] == list(drawn.translate(HEBREW))


def test_isolating_adds_nothing_to_see():
    bare, held = (word(name, Typeface.TEXT, 40, "#ffffff") for name in ("שרה", isolated("שרה")))
    assert ink(bare) == ink(held)
    assert isolated("Zoë 美咲") == "Zoë 美咲"


def test_every_line_runs_the_way_of_its_paragraph():
    lettering = fit("שלום לכולם ושלום גם Anna!\nHello", Type(Typeface.TEXT, 30, 30), (270, 200))
    assert lettering.lines == ("שלום לכולם ושלום גם", "Anna!", "Hello")
    assert [writing.right_to_left for writing in lettering.writings] == [True, True, False]
    sprite = lettering.sprite("#ffffff", Align.START)
    second = sprite.subsurface(0, sprite.height // 3 + 4, sprite.width, sprite.height // 4)
    assert second.get_bounding_rect().left > sprite.width / 2


@pytest.mark.parametrize("text", ["Anna Zoë", "美咲 12", "Nguyễn", "Ωfi"])
def test_the_caret_moves_right(text):
    places = carets(text)
    assert places == sorted(set(places))
    assert places[-1] == pytest.approx(word(text, Typeface.TEXT, 40, "#ffffff").width, abs=2)


@pytest.mark.parametrize("text", ["שרה לוי ", "سلام"])
def test_the_caret_moves_left(text):
    places = carets(text)
    assert places == sorted(set(places), reverse=True)
    assert places[0] == pytest.approx(word(text, Typeface.TEXT, 40, "#ffffff").width, abs=2)


def test_the_caret_follows_a_number_in_arabic():
    *_, space, one, two = carets("محمد 12")
    assert 0 < one < two == space


@pytest.mark.parametrize("text", [*NAMES, "", "a\0\u202eb"])
def test_the_caret_stays_in_the_word(text):
    assert all(0 <= x <= word(text, Typeface.TEXT, 40, "#ffffff").width for x in carets(text))
