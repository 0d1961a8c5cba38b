"""Containers give each widget the room that it asks for."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.screens.page import Page
from game.ui.buttons import Button
from game.ui.containers import Column, Row, Scroll, Split
from game.ui.widgets import Space, Text
from tests.player import launched
from tests.screens.test_layout import overlapping

LONG = "Geschwindigkeit der Sprachausgabe ändern"


def button(key, label="", **sizing):
    return Button(label or key, print, key=key, **sizing)


@pytest.fixture(scope="module")
def show(tmp_path_factory):
    with launched(tmp_path_factory.mktemp("data")) as player:

        class Made(Page):
            def content(self):
                return self.make()

        def show(make, size=(800, 480)):
            page = Made(player.context)
            page.make = make
            page.arrange(size)
            return page

        yield show


def rects(page):
    return {key: control.rect for key, control in page.controls.all.items()}


def test_a_row_is_shared_equally_unless_one_child_needs_more(show):
    even = rects(show(lambda: Row(button("a"), button("b"), button("c", width=100))))
    assert (even["a"].w, even["c"].w) == (even["b"].w, 100)
    page = show(lambda: Row(*map(button, "abc"), button("d", "Sprachausgabe ändern")))
    assert rects(page)["d"].w > rects(page)["a"].w
    assert {len(text.lines) for text in page.sheet.texts} == {1}


def test_spare_height_goes_to_what_grows(show):
    found = rects(show(lambda: Column(button("a"), button("b", grow=1), None, button("c"))))
    assert found["a"].h == found["c"].h == 54
    assert (found["a"].top, found["c"].bottom) == (12, 468)


def test_panes_stack_on_an_upright_screen(show):
    wide, tall = (
        rects(show(lambda: Split(button("a"), button("b")), size))
        for size in ((800, 480), (480, 800))
    )
    assert wide["a"].right < wide["b"].left
    assert tall["a"].bottom < tall["b"].top


@pytest.mark.parametrize(("head", "is_fixed"), [(100, True), (400, False)])
def test_a_list_with_too_little_room_unrolls_and_the_whole_page_scrolls(show, head, is_fixed):
    page = show(
        lambda: Column(
            button("head", height=head), Scroll(Column(Space(height=900), button("end")))
        )
    )
    while page.scroll(1):
        pass
    assert page.controls.all["end"].visible.h == 54
    assert bool(page.controls.all["head"].visible) == is_fixed


@given(
    st.lists(st.integers(1, len(LONG)), min_size=1, max_size=9),
    st.sampled_from([(800, 480), (480, 800)]),
)
def test_any_labels_fit_in_a_row_that_wraps(show, lengths, size):
    def make():
        buttons = [button(n, LONG[:length]) for n, length in enumerate(lengths)]
        return Column(Text(LONG * 3), Row(*buttons, wrap=True))

    page = show(make, size)
    found = list(rects(page).values())
    assert len(found) == len(lengths)
    assert not overlapping(found)
    assert all(rect.left >= 0 and rect.right <= size[0] and min(rect.size) >= 44 for rect in found)
    assert not any(text.cut for text in page.sheet.texts)
