import pytest

from game.ui.scales import TOUCH
from tests.kiosk.tour import kiosk_tour
from tests.kiosk.visitor import LOGO, kiosk
from tests.marks import LANGUAGES


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_and_no_control_is_small(tmp_path, language, size, large_text):
    asked = {"language": language, "large_text": large_text}
    file = {"title": "Pairs at the Natural History Museum", "logo": LOGO}
    with kiosk(tmp_path, size, asked, countdown_seconds=300, **file) as visitor:
        for sheet in kiosk_tour(visitor):
            assert sheet.texts
            assert [text.lines for text in sheet.texts if text.cut] == []
            assert [c.label for c in sheet.controls if min(c.rect.size) < TOUCH] == []
