"""Lists as people type them, and as Word, chat assistants, Quizlet and Anki write them."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks.failures import FailureError
from game.decks.sheets.choices import ALTERNATE_LINES, NO_SEPARATOR, Choices
from game.decks.sheets.rows import read_text
from tests.decks.lists import faces, losses, topics

WORDS = [
    ("otter", "loutre"),
    ("kettle", "bouilloire"),
    ("to run", "courir"),
    ("well-known", "célèbre"),
]
FOUR = [f"{card} / {partner}" for card, partner in WORDS]


def typed(form, between="\n", start=0, end=4):
    lines = (form.format(a=a, b=b, n=n, letter=" abcd"[n]) for n, (a, b) in enumerate(WORDS, 1))
    return between.join(list(lines)[start:end])


MARKS = ["\t", ",", ", ", ";", "; ", " ; ", "|", " | ", " - ", " – ", " — ", "—", "–", " -- ", "- "]
MARKS += ["=", " = ", ":", ": ", " : ", "：", "，", " → ", "→", " -> ", " => ", " <-> ", " \uf0e0 "]
MARKS += ["    ", "\t\t", "\u3000", " ..... ", "\t-\t", "\t=\t", "   -   ", "\u00a0–\u00a0"]
STARTS = [
    "",
    "{n}. ",
    "{n}) ",
    "({n}) ",
    "{n}.\t",
    "{letter}) ",
    "- ",
    "* ",
    "•\t",
    "\uf0b7\t",
    "  ",
]


@pytest.mark.parametrize("mark", MARKS)
def test_any_usual_mark_after_any_bullet_gives_the_pairs_without_a_doubt(mark):
    for start in STARTS:
        rows = read_text(typed(start + "{a}" + mark + "{b}"))
        assert (faces(rows), rows.doubts, rows.skipped) == (FOUR, [], []), start


TABLE = "| English | French |\n|:---|---:|\n"
CLEAN = {
    "bold": typed("{n}. **{a}** – *{b}*"),
    "bold with its colon": typed("- **{a}:** {b}"),
    "bold number": typed("**{n}. {a}** - {b}"),
    "mixed dashes": "otter - loutre\nkettle – bouilloire\nto run- courir\nwell-known—célèbre",
    "lined up with tabs": typed("{a}\t\t{b}").replace("n\t\t", "n\t"),
    "lined up with both": typed("{a}    {b}").replace("r    l", "r \t l"),
    "double spaced": typed("{a} - {b}", "\n\n"),
    "title": "Week 5\n" + typed("{a} - {b}"),
    "title and heading": "Week 5\n\nEnglish - French\n" + typed("{a} - {b}"),
    "name and date": "Name:\tDate:\n\nEnglish\tFrench\n" + typed("{a}\t{b}"),
    "sections": f"Nouns\n{typed('{a} = {b}', end=2)}\n\nOthers\n{typed('{a} = {b}', start=2)}",
    "sections with colons": "Nouns:\n" + typed("{a}: {b}").replace("to run", "Rest:\nto run"),
    "chat": f"Sure! Here are four words - enjoy.\n\n## Unit 1 - Home\n\n{typed('{n}. {a} - {b}')}"
    "\n\n---\n\nWant more - say, verbs?",
    "chat with a fence": f"Here it is, as CSV.\n```csv\n{typed('{a},{b}')}\n```\nEnjoy, all!",
    "table": f"Here you are, then\n\n{TABLE}{typed('| **{a}** | {b} |')}\n\nMore?",
    "table of any heading": f"| Mine | Yours |\n|-|-|\n{typed('| {a} | {b} |')}",
    "table of our headings": f"| card | partner |\n|---|---|\n{typed('| {a} | {b} |')}",
    "one column saved as CSV": typed('"{a} - {b}"'),
    "two tables": f"{TABLE}{typed('|{a}|{b}|', end=2)}\n\n{TABLE}{typed('|{a}|{b}|', start=2)}",
    "numbered table": f"| # | Word | Meaning |\n|-|-|-|\n{typed('| {n} | {a} | {b} |')}",
    "row count": typed("{n},{a},{b}"),
    "row count with a dash": typed("{n} - {a} - {b}"),
    "row count in a Word table": typed("{n}.\t{a}\t{b}"),
    "language codes": "en,fr\n" + typed("{a},{b}"),
    "paragraphs": typed("{a}\n{b}", "\n\n"),
    "bold paragraphs": typed("**{a}**\n{b}", "\n\n"),
    "questions": typed("Q: {a}\nA: {b}"),
    "Quizlet on one line": typed("{a}\t{b};", ""),
    "Quizlet with commas on one line": typed("{a},{b}", ";"),
    "Anki's old export": typed("<div>{a}</div>\t<b>{b}</b>&nbsp;<br>"),
    "Anki's cards": "#separator:tab\n#html:true\n"
    + typed('"<style>\n.a {{}}</style>{a}"\t"{a}\n<hr id=answer>\n{b}"'),
    "Anki's named columns": "#separator:;\n#columns:Id;Mine;Yours\n#guid column:1\n"
    + typed("x{n};{a};{b}"),
}


@pytest.mark.parametrize("form", CLEAN)
def test_a_clean_list_has_no_doubt(form):
    rows = read_text(CLEAN[form])
    assert (faces(rows), rows.doubts, losses(rows)) == (FOUR, [], [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"hi\tsalut\nbig, large\tgrand', ['"hi / salut', "big, large / grand"]),
        ("3 < 5\t=1+1\n<b>\t{0}\n<br>\t&amp;", ["3 < 5 / =1+1", "<b> / {0}", "<br> / &amp;"]),
        ("1,5;2,5\n3,5;4,5", ["1,5 / 2,5", "3,5 / 4,5"]),
        ("English,anglais\ncard,carte", ["English / anglais", "card / carte"]),
        ("2 + 2,4\n1 + 3,4\n1 + 1,2", ["2 + 2 / 4", "1 + 3 / 4", "1 + 1 / 2"]),
        ("7 - 3 = 4\n9 : 3 = 3\n8 - 2 = 6", ["7 - 3 / 4", "9 : 3 / 3", "8 - 2 / 6"]),
        ("2*3*4 = 24\n2**3 = 8", ["2*3*4 / 24", "2**3 / 8"]),
        ("half - 0,5\nfifth - 0,2", ["half / 0,5", "fifth / 0,2"]),
        ("12:30 - half past\n1:15 - quarter past", ["12:30 / half past", "1:15 / quarter past"]),
        ("1,one\n2,two\n3,three", ["1 / one", "2 / two", "3 / three"]),
        ("1. Mai\tMay Day\n3. Oktober\tUnity", ["1. Mai / May Day", "3. Oktober / Unity"]),
        ("+ 1,more\n- 1,less", ["+ 1 / more", "- 1 / less"]),
        ("-ing,-ant\n-ly,-ment", ["-ing / -ant", "-ly / -ment"]),
        ("big - grand, gros\nup - en haut, sur", ["big / grand, gros", "up / en haut, sur"]),
        (
            "otter,it swims, and dives\nbig, large,grand",
            ["otter / it swims, and dives", "big, large / grand"],
        ),
        ("card,partner\n1. *a*,<b>x</b>\n2. b,c:", ["1. *a* / <b>x</b>", "2. b / c:"]),
        ("card\nred, ripe\nup - down", ["red, ripe / red, ripe", "up - down / up - down"]),
        (
            "#html:true\n10<sup>2</sup>\tH<sub>2</sub>O\n2<sup>x</sup>\t1<sup>st</sup>",
            ["10² / H₂O", "2^x / 1st"],
        ),
        ("#html:true\n<ruby>山<rp>(</rp><rt>やま</rt></ruby>\tmountain", ["山 / mountain"]),
        ("#html:false\n<b>a</b>\tb", ["<b>a</b> / b"]),
        (
            "#html:true\n{{c1::Bees}} make {{c2::honey::food}}.\t",
            ["___ make ___ (food). / Bees, honey"],
        ),
    ],
)
def test_cards_show_what_was_meant(text, expected):
    rows = read_text(text)
    assert (faces(rows), rows.doubts, rows.skipped) == (expected, [], [])


# The text, the doubt that it raises, and the one choice that gives the four pairs.
DOUBTFUL = {
    "alternate lines": (typed("{a}\n{b}"), "SEPARATOR", {"separator": ALTERNATE_LINES}),
    "odd mark": (typed("{a} ~ {b}"), "SEPARATOR", {"separator": " ~ "}),
    "word as a mark": (typed("{a} means {b}"), "SEPARATOR", {"separator": " means "}),
    "brackets": (typed("{a} ({b})"), "SEPARATOR", {"separator": "("}),
    "articles": (typed("{a},le,{b}"), "COLUMNS", {"columns": {"partner": 2}}),
    "examples": (typed("{a};as in {n};{b}"), "COLUMNS", {"columns": {"partner": 2}}),
    "synonyms": (
        "English;also;French\n" + typed("{a};;{b}").replace(";;b", ";pot;b"),
        "COLUMNS",
        {"columns": {"partner": 2}},
    ),
    "capitals": ("Mine,Yours\n" + typed("{a},{b}"), "HEADING", {"heading": True}),
    "one language": ("english,klingon\n" + typed("{a},{b}"), "HEADING", {"heading": True}),
    "title that splits": ("week 5 - home\n\n" + typed("{a} - {b}"), "HEADING", {"heading": True}),
    "lone word": (typed("{a} - {b}") + "\nladder", "SEPARATOR", {"separator": " - "}),
}


@pytest.mark.parametrize("form", DOUBTFUL)
def test_one_choice_settles_a_doubt(form):
    text, topic, choice = DOUBTFUL[form]
    guessed, settled = read_text(text), read_text(text, Choices(**choice))
    assert topics(guessed) == [topic]
    assert len(guessed.doubts[0].text) <= 72
    assert (faces(settled), settled.doubts) == (FOUR, [])


@pytest.mark.parametrize(
    ("text", "first_pair", "topic"),
    [
        ("word,mot\ncat,chat\ndog,chien", "word / mot", "HEADING"),
        ("left,right\nup,down\nin,out", "left / right", "HEADING"),
        ("Polish,Warsaw\nGerman,Berlin\nItalian,Rome", "Polish / Warsaw", "HEADING"),
        ("task,total\n1 + 1,2\n2 + 2,4", "1 + 1 / 2", "HEADING"),
        ("dog,chien\ncat,猫\nowl,بومة", "dog / chien", "HEADING"),
        ("7 - 3,4\n9 - 2,7", "7 - 3 / 4", "SEPARATOR"),
        ("up - a - b\nin - c\nat - d", "up / a - b", "SEPARATOR"),
        (
            "to row\tI row\nyou row\nwe row\nup\ten haut\nin\tdans",
            "to row / I row you row we row",
            "SEPARATOR",
        ),
        ('"c,d\ne,f\ng,h', '"c / d', "SEPARATOR"),
        ("cat\ndog\ncard", "cat / cat", "SEPARATOR"),
        ("cat chat\ndog chien", "cat / chat", "SEPARATOR"),
        ("Ada Lovelace\nAlan Turing", "Ada Lovelace / Ada Lovelace", "SEPARATOR"),
        ("card,carte\ncat,chat\ndog,chien", "cat / cat", "COLUMNS"),
        ("card,partner\ncat,chat,minou\ndog,chien", "cat / chat", "COLUMNS"),
        ("1,1,1\n2,4,8\n3,9,27", "1 / 1", "COLUMNS"),
    ],
)
def test_an_uncertain_guess_is_never_silent(text, first_pair, topic):
    rows = read_text(text)
    assert (faces(rows)[0], topics(rows)) == (first_pair, [topic])


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("half\t\\(\\frac{1}{2}\\)", "MATHS"),
        ("half\t$\\frac{1}{2}$", "MATHS"),
        ("kettle\t#N/A", "ERROR_CELL"),
        ("kettle\t", "NO_PARTNER"),
        ("\tbouilloire", "NO_CARD"),
        ("sun\t\U00013000", "NO_FONT"),
        ("pupil\t\ufffdl\ufffdve", "LOST_LETTER"),
        ("long\t" + "x" * 201, "LONG_TEXT"),
    ],
)
def test_a_row_that_makes_no_true_pair_is_skipped_and_named(row, reason):
    rows = read_text(f"{typed('{a}' + chr(9) + '{b}')}\n{row}")
    assert (faces(rows), losses(rows)) == (FOUR, [(5, reason)])
    assert rows.skipped[0].line().startswith("Row 5 is skipped: ")


def test_what_the_import_page_shows():
    rows = read_text("Week 5\nNo.;Tamil;English\n1;மரம்;tree\n2;பள்ளி;school")
    assert rows.top == [["No.", "Tamil", "English"], ["1", "மரம்", "tree"], ["2", "பள்ளி", "school"]]
    assert rows.column_names == {0: "No.", 1: "Tamil", 2: "English"}
    assert (rows.used.separator, rows.used.heading, rows.languages) == (";", True, ("ta", "en"))
    assert (rows.used.columns["card"], rows.used.columns["partner"]) == (1, 2)
    assert {";", ALTERNATE_LINES, NO_SEPARATOR} <= set(rows.separators)
    assert (list(rows.pairs), rows.encodings, rows.worksheets) == ([3, 4], {}, [])


def test_chosen_columns_take_their_translations_along():
    text = "card,partner,partner.es,fact\n1,one,uno,Odd.\n2,two,dos,Even."
    pair = read_text(text, Choices(columns={"card": 1, "partner": 0, "fact": None})).pairs[2]
    assert (pair.card.text, pair.partner.text) == ({"": "one", "es": "uno"}, {"": "1"})
    assert not pair.fact


def test_a_kept_separator_that_no_longer_fits_is_doubted():
    assert topics(read_text(typed("{a};{b}"), Choices(separator="\t"))) == ["SEPARATOR"]


PIECES = [*",;\t\"\n\n\n\r \\/.='<>&|(:)*\0é猫ab1", "card", "partner", "title.es", "a.png", "sep="]
PIECES += ["#html:true\n", "#separator:", "#tags column:1\n", "<img src=", "[sound:", "]", "&#"]
PIECES += [" - ", "\n1. ", "\n2. ", "\n- ", "\n|-|-|\n", "\n```\n", "**", "{{c1::", "}}", "\n## "]
PIECES += ["English", "French", "Term", "\na,b", "\nc\td", "\nQ: ", "\nA: ", "#columns:", "<sup>"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
CHOICES = st.builds(
    Choices,
    separator=st.none() | st.sampled_from([*PIECES, NO_SEPARATOR]),
    heading=st.none() | st.booleans(),
    columns=st.dictionaries(
        st.sampled_from(["card", "partner", "fact"]), st.sampled_from([None, 0, 1, 9])
    ),
)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(TEXTS, CHOICES)
def test_any_text_gives_cards_with_faces_and_confirming_the_guess_changes_nothing(text, choices):
    with contextlib.suppress(FailureError):
        rows = read_text(text, choices)
        for pair in rows.pairs.values():
            for side in (pair.card, pair.partner):
                assert side.text
                assert all(words.strip() == words != "" for words in side.text.values())
        assert read_text(text, rows.used).pairs == rows.pairs
