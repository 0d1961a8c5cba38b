"""A deck that is saved to share holds only what its cards show or play, and reads back the same."""

import base64
import csv
import io
import random
import struct
import zipfile

import numpy as np
import pygame
import pytest
import soundfile
from PIL import Image

from game.decks.catalogue import Catalogue
from game.decks.exporting import export_deck
from game.decks.failures import FailureError
from game.decks.manifest import FORMAT, Framing, Manifest, StoredCard, StoredPair
from game.decks.pictures.reduced import edited
from game.decks.sounds import is_playable

SECRET = b"Secret"
COVER = random.Random(1).randbytes(100_000) + SECRET
M4A = b"\0\0\0\x14ftypM4A \0\0\0\0M4A "
AAC = b"\xff\xf1\x50\x40" + COVER  # a frame's header, and then bytes as good as random
ID3V1 = (b"TAG" + SECRET).ljust(128, b"\0")
APE = COVER + b"APETAGEX" + struct.pack("<IIII8x", 2000, len(COVER) + 32, 1, 0)
DRAWING = f"""<?xml version="1.0"?>
<!DOCTYPE svg [<!ENTITY home "/home/Secret">]>
<!-- Secret --><?editor Secret?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:ink="urn:Secret" ink:export="&home;/a.png"
     xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 60 40" id="Secret" data-a="Secret">
<title>Secret</title><desc>Secret</desc><metadata><ink:by>Secret</ink:by></metadata>
<defs>
<style>.Secret{{fill:#f00;font-family:Secret}}/* Secret */@font-face{{src:url(Secret)}}</style>
<linearGradient id="SecretA"><stop offset="0" stop-color="#00f"/>
<stop offset="1" style="stop-color:#ff0;-ink-font:Secret"/></linearGradient>
<linearGradient id="SecretB" xlink:href="#SecretA" x1="0" x2="60" gradientUnits="userSpaceOnUse"/>
<path d="M1234 0H9V9Z"/>
</defs>
<g ink:label="Secret" transform="translate(2)"><rect class="Secret" width="20" height="20"/></g>
<g style="display:none"><path d="M1234 0H9V9Z"/></g>
<a xlink:href="file:///Secret"><rect y="20" width="60" height="20" fill="url(#SecretB)"/></a>
<rect width="1" height="1" style="stroke:url('file:///home/Secret/a.svg#Secret')"/>
<text>Secret</text><script>Secret</script>
<image ink:path="&home;" xlink:href="data:image/png;base64,{base64.b64encode(COVER).decode()}"/>
</svg>""".encode()


def id3(content):
    size = bytes(len(content) >> shift & 0x7F for shift in (21, 14, 7, 0))
    return b"ID3\x04\0\0" + size + content


def recording(kind, encoding=None, comment="Secret"):
    file = io.BytesIO()
    with soundfile.SoundFile(file, "w", 24_000, 1, encoding, format=kind) as sound:
        sound.artist, sound.comment = "Secret", comment
        sound.write(np.sin(np.arange(24_001) / 8) / 2)
    return file.getvalue()


SOUNDS = {
    "WAV": lambda: recording("WAV", "PCM_U8"),
    "WAV with a tag after it": lambda: recording("WAV", "IMA_ADPCM") + ID3V1,
    "FLAC": lambda: recording("FLAC"),
    "FLAC with other tags": lambda: id3(COVER) + recording("FLAC") + APE + ID3V1,
    "Vorbis": lambda: recording("OGG", "VORBIS"),
    "Vorbis with pages of comments": lambda: recording("OGG", "VORBIS", "Secret" * 30_000),
    "Opus": lambda: recording("OGG", "OPUS"),
    "MP3": lambda: recording("MP3"),
    "MP3 with other tags": lambda: id3(COVER) + recording("MP3") + APE + ID3V1,
    "MP3s joined": lambda: recording("MP3") + id3(COVER) + recording("MP3"),
}


@pytest.fixture
def store(tmp_path):
    """Put a file in the stored deck's folder."""
    (tmp_path / "stored").mkdir()

    def store(name, content):
        (tmp_path / "stored" / name).write_bytes(content)
        return name

    return store


@pytest.fixture
def export(tmp_path):
    """Export these pairs with two plain ones, and check that no file holds the secret."""

    def export(*entries, **fields):
        file = export_deck(manifest(*entries, **fields), (tmp_path / "stored").joinpath, tmp_path)
        with zipfile.ZipFile(file) as archive:
            assert {member.date_time[0] for member in archive.infolist()} == {1980}
            archive.extractall(folder := tmp_path / "unpacked")
        for file in folder.iterdir():
            assert SECRET not in file.name.encode() + file.read_bytes(), file.name
        return folder

    return export


def manifest(*entries, **fields):
    plain = [StoredPair(word("cat"), word("chat")), StoredPair(word("dog"), word("chien"))]
    pairs = {str(number): entry for number, entry in enumerate([*entries, *plain])}
    return Manifest(format=FORMAT, name="Shared", pairs=pairs, **fields)


def word(text, sound=""):
    return StoredCard(text={"": text}, sound=sound)


def jpeg(picture, **options):
    file = io.BytesIO()
    picture.save(file, "JPEG", **options)
    return file.getvalue()


def read_back(folder):
    decks = Catalogue(folder.parent / "elsewhere")
    report = decks.start_import([folder]).wait()
    decks.reload()
    assert not report.skipped
    return list(decks.find(report.deck_id).pairs.values())


def drawn(svg):
    return pygame.image.tobytes(pygame.image.load_sized_svg(io.BytesIO(svg), (60, 40)), "RGBA")


@pytest.mark.parametrize("kind", SOUNDS)
def test_a_sound_loses_its_tags_and_keeps_its_samples(store, export, kind):
    original = SOUNDS[kind]()
    folder = export(StoredPair(word("owl", store("a.mp3", original))))
    sound = read_back(folder)[0].card.sound
    assert is_playable(sound)
    assert sound.stat().st_size < 30_000
    before, after = (
        soundfile.read(io.BytesIO(data), 24_001)[0] for data in (original, sound.read_bytes())
    )
    assert len(after) == 24_001
    assert np.array_equal(before, after)


@pytest.mark.parametrize(
    "content",
    [b"", M4A, AAC, id3(SECRET) + AAC, id3(COVER), b"RIFF", recording("WAV", "DOUBLE")],
    ids=["empty", "M4A", "AAC", "tagged AAC", "only a tag", "cut short", "64-bit WAV"],
)
def test_a_sound_that_does_not_play_stays_behind(store, export, content):
    folder = export(StoredPair(word("owl", store("a.mp3", content))))
    assert {file.name for file in folder.iterdir()} == {"deck.csv", "deck.toml"}
    assert read_back(folder)[0].card.text == {"": "owl"}


def test_a_drawing_keeps_only_what_is_drawn(store, export):
    file = store("a.svg", DRAWING)
    folder = export(StoredPair(StoredCard("a", file, name="Secret (1).svg")), back=file)
    (clean,) = (file.read_bytes() for file in folder.glob("*.svg"))
    assert drawn(clean) == drawn(DRAWING)
    assert b"\xff\0\0\xff" in drawn(clean)
    assert b"1234" not in clean
    assert len(clean) < 1000


def test_files_get_neutral_names_and_a_title_from_a_name_goes_in_the_sheet(store, export, scene):
    a, b = (store(f"{key}.jpg", jpeg(scene(key))) for key in "ab")
    sound = store("c.ogg", recording("OGG"))
    folder = export(
        StoredPair(StoredCard("a", a, name="Secret/red_fox.jpg", sound=sound)),
        StoredPair(StoredCard("b", b, name="Secret 0019.jpg")),
    )
    names = {"deck.csv", "deck.toml", "picture-1.jpg", "picture-2.jpg", "sound-1.ogg"}
    assert {file.name for file in folder.iterdir()} == names
    rows = csv.DictReader((folder / "deck.csv").read_text("utf-8-sig").splitlines())
    assert [row["title"] for row in rows] == ["red fox", "", "", ""]
    assert [pair.title for pair in read_back(folder)[:2]] == [{"": "red fox"}, {}]


def test_what_is_cropped_away_or_left_out_stays_behind(store, export, scene):
    whole = jpeg(scene(1))
    a, b = (store(f"{key}.jpg", whole) for key in "ab")
    cropped = StoredCard("a", a, framing=Framing(crop=(0, 0, 0.5, 0.5)))
    store(cropped.shown, edited(whole, 0, cropped.framing.crop))
    left_out = StoredPair(
        StoredCard("b", b), word("Secret", store("c.wav", recording("WAV"))), left_out=True
    )
    folder = export(StoredPair(cropped), left_out)
    (picture,) = (file for file in folder.iterdir() if file.stem != "deck")
    with Image.open(picture) as shown:
        assert shown.size == (300, 200)


def test_a_damaged_stored_file_leaves_no_file(store, export, tmp_path):
    with pytest.raises(FailureError):
        export(back=store("a.svg", b"<svg"))
    assert not (tmp_path / "Shared.zip").exists()
