"""List files: their encodings, workbooks, sounds, and the formats that are not read."""

import datetime
import io
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font

from game.decks.deck import Side
from game.decks.failures import FailureError
from game.decks.kinds import is_list
from game.decks.sheets.safe_csv import escaped
from tests.decks.lists import faces, losses, ods, read_file, saved, topics, write_sound, zipped

WORDS = [("otter", "loutre"), ("ladder", "échelle")]
TWO = ["otter / loutre", "ladder / échelle"]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("door;kapı\nbird;kuş\nmountain;dağ", "cp1254"),
        ("кот;cat\nпёс;dog", "cp1251"),
        ("mały;small\nżółty;yellow", "cp1250"),
        ("ねこ;cat\n犬;dog", "shift_jis"),
        ("ladder;échelle\nknown;célèbre", "mac_roman"),
        ("7 × 8;56\n12 ÷ 4;3", "cp1252"),
    ],
)
def test_an_old_encoding_is_doubted_and_the_right_one_is_offered(tmp_path, text, encoding):
    path = tmp_path / "list.csv"
    guessed = read_file(path, text.encode(encoding))
    assert topics(guessed) == ["ENCODING"]
    assert guessed.used.encoding in guessed.doubts[0].text
    readings = [read_file(path, encoding=name) for name in guessed.encodings]
    right = next(rows for rows in readings if faces(rows) == text.replace(";", " / ").split("\n"))
    assert not right.doubts
    assert guessed.encodings[right.used.encoding].split()[0] in text


def test_a_kept_encoding_gives_way_when_the_file_is_saved_as_unicode(tmp_path):
    rows = read_file(tmp_path / "list.csv", "otter,loutre\nladder,échelle", encoding="cp1252")
    assert (faces(rows), rows.used.encoding, rows.encodings) == (TWO, None, {})


SHOWN = [
    (0.5, "0%", "50%"),
    (1 / 3, "# ?/?", "1/3"),
    (2.5, '"£"0.00', "£2.50"),
    (7, "000", "007"),
    (100, '0 "cm"', "100 cm"),
    (0.1 + 0.2, "General", "0.3"),
    (123456789012, "General", "123456789012"),
    (datetime.date(1989, 7, 14), "d mmmm yyyy", "14 July 1989"),
    (datetime.date(2024, 1, 2), "mm-dd-yy", "2024-01-02"),
    (datetime.time(9, 30), "h:mm", "9:30"),
    (datetime.timedelta(hours=30), "[h]:mm", "30:00"),
    (True, "General", "TRUE"),
]


def test_an_xlsx_cell_reads_as_the_sheet_shows_it(tmp_path):
    book = workbook(One=[("card",), *((value,) for value, _format, _shown in SHOWN)])
    for row, (_value, number_format, _shown) in enumerate(SHOWN, 2):
        book.active.cell(row, 1).number_format = number_format
    rows = read_file(tmp_path / "list.xlsx", saved(book))
    assert [pair.card.text[""] for pair in rows.pairs.values()] == [each[2] for each in SHOWN]
    assert not rows.doubts


def test_raised_text_in_an_xlsx_cell_stays_raised(tmp_path):
    # Excel keeps text in a part of its own, which openpyxl does not write.
    with zipfile.ZipFile(io.BytesIO(saved(workbook(One=[(0, 100)])))) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    sheet, types = "xl/worksheets/sheet1.xml", "[Content_Types].xml"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    override = f'<Override PartName="/xl/text.xml" ContentType="{kind}"/></Types>'
    parts[types] = parts[types].replace("</Types>", override)
    parts[sheet] = parts[sheet].replace('t="n"', 't="s"', 1)
    parts["xl/text.xml"] = (
        '<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><si>'
        '<r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r></si></sst>'
    )
    assert faces(read_file(tmp_path / "list.xlsx", zipped(parts))) == ["10² / 100"]


def test_an_ods_cell_reads_as_the_sheet_shows_it(tmp_path):
    percent = (
        '<table:table-cell office:value-type="percentage" office:value="0.5">'
        "<office:annotation><text:p>a comment</text:p></office:annotation>"
        "<text:p>50%</text:p></table:table-cell>"
    )
    raised = '<style:style style:name="T1"><style:p style:text-position="super 58%"/></style:style>'
    cells = [["half", percent], ['10<text:span text:style-name="T1">2</text:span>', "a<text:s/>b"]]
    rows = read_file(tmp_path / "list.ods", ods([*cells, ["kettle", "#N/A"]], styles=raised))
    assert (faces(rows), losses(rows)) == (["half / 50%", "10² / a b"], [(3, "ERROR_CELL")])


def test_an_xls_teaches_no_number_date_or_error_in_silence():
    rows = read_file(Path(__file__).with_name("excel-97.xls"))
    assert faces(rows) == ["ladder / échelle", "half / 0.5"]
    assert losses(rows) == [(4, "UNKNOWN_FORMAT"), (5, "NO_PARTNER")]
    assert "0.5" in rows.doubts[0].text


@pytest.mark.parametrize(("cell", "reason"), [("#N/A", "ERROR_CELL"), ("=7*8", "UNCALCULATED")])
def test_a_formula_without_a_result_is_skipped_and_named(tmp_path, cell, reason):
    book = workbook(One=[("card", "partner"), *WORDS, ("kettle", cell)])
    rows = read_file(tmp_path / "list.xlsx", saved(book))
    assert (faces(rows), losses(rows)) == (TWO, [(4, reason)])
    assert cell in rows.skipped[0].line()


def test_an_exported_card_may_say_what_an_error_says(tmp_path):
    rows = read_file(tmp_path / "deck.csv", f"card,partner\n{escaped('#N/A')},not found")
    assert faces(rows) == ["#N/A / not found"]


def test_the_worksheet_that_is_a_list_is_read_and_another_can_be_chosen(tmp_path):
    path = tmp_path / "list.xlsx"
    book = workbook(Notes=[("Week 3",), ("By Friday",)], Old=WORDS, Words=WORDS, Empty=[])
    book["Old"].sheet_state = "hidden"
    rows = read_file(path, saved(book))
    assert (faces(rows), topics(rows), rows.worksheets) == (TWO, ["WORKSHEET"], ["Notes", "Words"])
    assert (rows.used.worksheet, rows.used.separator) == ("Words", None)
    assert not read_file(path, worksheet="Words").doubts
    assert faces(read_file(path, worksheet="Notes"))[0] == "Week 3 / Week 3"
    assert topics(read_file(path, worksheet="Renamed since")) == ["WORKSHEET"]


def test_bold_rows_are_headings_and_titles(tmp_path):
    book = workbook(One=[("animal", "bête"), WORDS[0], ("tools",), WORDS[1]])
    for place in ("A1", "B1", "A3"):
        book.active[place].font = Font(bold=True)
    rows = read_file(tmp_path / "list.xlsx", saved(book))
    assert (faces(rows), rows.doubts, losses(rows)) == (TWO, [], [])


def test_columns_are_found_anywhere_in_a_wide_sheet(tmp_path):
    filler = ",".join(f"note {number}" for number in range(320))
    text = "\n".join(f"{filler},{a},{b}" for a, b in [("card", "partner"), *WORDS])
    rows = read_file(tmp_path / "list.csv", text)
    assert (faces(rows), len(rows.column_names), rows.column_names[321]) == (TWO, 26, "partner")


def test_a_sound_that_cannot_be_played_costs_its_row_only_if_it_is_the_card(tmp_path):
    low = write_sound(tmp_path / "low.wav")
    (tmp_path / "bad.mp3").write_bytes(b"not a sound")
    text = "card,partner,sound\n,low,low.wav\na,b,bad.mp3\nc,d,gone.ogg\n,e,bad.mp3\nlow.wav,f"
    rows = read_file(tmp_path / "deck.csv", text)
    assert faces(rows) == ["low.wav / low", "a / b", "c / d", "low.wav / f"]
    assert (rows.pairs[2].card, rows.pairs[3].card.sound) == (Side(sound=low.resolve()), None)
    assert [each.line().partition(": ")[0] for each in rows.skipped] == [
        "A sound in row 3 is left out",
        "A sound in row 4 is left out",
        "Row 5 is skipped",
    ]


def test_a_column_of_sound_files_needs_no_heading(tmp_path):
    write_sound(tmp_path / "a.wav")
    rows = read_file(tmp_path / "list.csv", "otter,a.wav,loutre\nladder,a.wav,échelle")
    assert (faces(rows), rows.doubts, rows.pairs[1].card.sound.name) == (TWO, [], "a.wav")


@pytest.mark.parametrize(
    ("name", "content", "advice"),
    [
        ("list.docx", b"", "a document"),
        ("list.pdf", b"", "a PDF"),
        ("list.numbers", b"", "In Numbers"),
        ("list.apkg", b"", "Notes in Plain Text"),
        ("list.gsheet", b"{}", "Google Drive"),
        ("list.txt", b"{\\rtf1 otter - loutre}", "a document"),
        ("list.csv", b"%PDF-1.7", "a PDF"),
        ("list.xls", b"<html>\n<table>", "a document"),
        ("list.xlsx", zipped({"word/document.xml": ""}), "a document"),
        ("list.txt", zipped({"collection.anki21": ""}), "Anki"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_format_that_is_not_read_says_how_to_get_the_list_out(tmp_path, name, content, advice):
    assert is_list(name)
    with pytest.raises(FailureError, match=advice):
        read_file(tmp_path / name, content)


def test_the_built_in_decks_load_no_slow_library():
    code = """import sys
from game.decks.built_in import built_in_deck, built_in_ids
for deck in built_in_ids(): built_in_deck(deck)
print({"chardet", "openpyxl", "python_calamine", "game.text.fallback"} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
