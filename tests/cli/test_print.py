"""`concentration print`, judged by the pages that a PDF viewer draws."""

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from game.cli import main
from game.language import use_language
from game.ui import printing

WORDS = "card,partner\ndog,chien\ncat,猫\nowl,بومة\n"


@pytest.fixture
def printed(tmp_path):
    """Print a deck, and return its pages at two pixels a millimetre."""

    def printed(deck, *options):
        call = ["print", str(deck), str(tmp_path / "out.pdf"), "--data-dir", str(tmp_path / "data")]
        assert main([*call, *options]) == 0
        with pypdfium2.PdfDocument((tmp_path / "out.pdf").read_bytes()) as pdf:
            return [page.render(scale=2 * 25.4 / 72).to_pil().convert("RGB") for page in pdf]

    yield printed
    use_language("en")


@pytest.fixture
def words(tmp_path):
    (tmp_path / "Words.csv").write_text(WORDS, "utf-8")
    return tmp_path / "Words.csv"


def cards_on(page):
    """Where there is anything but white paper, without the thin cut marks."""
    return (
        page.convert("L")
        .point(lambda level: 255 * (level < 253))
        .reduce(4)
        .point(lambda level: 255 * (level > 200))
    )


def ink(page):
    return 255 - ImageStat.Stat(page.convert("L")).mean[0]


@pytest.mark.parametrize(("paper", "size"), [("a4", (420, 594)), ("Letter", (432, 559))])
def test_backs_lie_behind_their_cards_when_the_sheet_is_turned(printed, words, paper, size):
    front, back, answers = printed(words, "--paper", paper)
    assert front.size == back.size == answers.size == pytest.approx(size, abs=1)
    mismatch = ImageChops.difference(cards_on(front), cards_on(ImageOps.mirror(back)))
    unturned = ImageChops.difference(cards_on(front), cards_on(back))
    assert ImageStat.Stat(mismatch).mean[0] < 3 < 20 < ImageStat.Stat(unturned).mean[0]


def test_every_card_is_on_the_sheet_and_in_the_answers(printed, tmp_path):
    colours = [(200, 30, 30), (30, 160, 30), (30, 30, 200)]
    (tmp_path / "Photos").mkdir()
    for number, colour in enumerate(colours):
        Image.new("RGB", (50, 70), colour).save(tmp_path / f"Photos/{number}.png")
    front, _back, answers = printed(tmp_path / "Photos", "--paper", "a4")
    middles = [(2 * (37 + 45 * (index % 4)), 2 * (54 + 63 * (index // 4))) for index in range(6)]
    for index, middle in enumerate(middles):
        assert front.getpixel(middle) == pytest.approx(colours[index // 2], abs=5)
    shown = [colour for count, colour in answers.getcolors(100_000) if count > 500]
    assert all(pytest.approx(colour, abs=5) in shown for colour in colours)
    assert not (tmp_path / "data/albums").exists()


def test_saving_ink_takes_under_half_of_it(printed, words):
    usual, light = (sum(map(ink, printed(words, *more)[:2])) for more in ([], ["--save-ink"]))
    assert 0 < light < usual / 2


def test_a_long_deck_goes_on_over_sheets(printed, tmp_path):
    (tmp_path / "Sums.csv").write_text("".join(f"{n} + 1,{n + 1}\n" for n in range(17)))
    pages = printed(tmp_path / "Sums.csv", "--paper", "a4", "--save-ink")
    assert len(pages) == 3 * 2 + 2
    assert all(ink(page) > 0.1 for page in pages)


@pytest.mark.parametrize(
    ("deck", "file", "cause"),
    [
        ("garden", "list.csv", "must end in .pdf"),
        ("nothing", "a.pdf", "there is no folder, sheet or deck"),
        ("garden", "a.pdf", "pairs can be printed"),
        ("Words.csv", "gone/a.pdf", "cannot be written"),
    ],
)
def test_a_wrong_call_is_refused_with_the_cause(words, monkeypatch, capsys, deck, file, cause):
    monkeypatch.chdir(words.parent)
    monkeypatch.setattr(printing, "MOST_PRINTED_PAIRS", 3)
    assert main(["print", deck, file, "--data-dir", "data"]) == 2
    assert cause in capsys.readouterr().err
    assert list(words.parent.iterdir()) == [words]
