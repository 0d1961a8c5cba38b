"""Makes list files for tests, and gives what was read in a form that is easy to compare."""

import io
import wave
import zipfile

import openpyxl

from game.decks.sheets.choices import Choices
from game.decks.sheets.files import Files
from game.decks.sheets.rows import read_sheet


def read_file(path, content=None, **choices):
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_sheet(path, Files(path.parent), Choices(**choices))


def faces(rows):
    """Each pair as `card / partner`, with a picture's or a lone sound's file name."""

    def face(side):
        return side.text.get("") or (side.picture or side.sound).name

    return [f"{face(pair.card)} / {face(pair.partner)}" for pair in rows.pairs.values()]


def topics(rows):
    return [doubt.topic.name for doubt in rows.doubts]


def losses(rows):
    return [(each.place, each.reason.name) for each in rows.skipped if each.is_loss]


def write_sound(path):
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(1600))
    return path


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as book:
        for name, text in parts.items():
            book.writestr(name, text)
    return file.getvalue()


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(cells):
    """A workbook of one sheet, from values by place, such as {"A1": "otter"}."""
    book = openpyxl.Workbook()
    for place, value in cells.items():
        book.active[place] = value
    return saved(book)


def ods(rows, repeated=1, styles=""):
    """A workbook of one sheet. A cell is its text, or else the whole of its XML."""

    def cell(text):
        if text.startswith("<table:"):
            return text
        return f"<table:table-cell><text:p>{text}</text:p></table:table-cell>"

    start = f'<table:table-row table:number-rows-repeated="{repeated}">'
    table = "".join(f"{start}{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = "".join(
        f' xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    body = f'{styles}<table:table table:name="One">{table}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "content.xml": f"<office:document-content{spaces}>{body}</office:document-content>",
        }
    )
