"""A reader who follows any link in the README or the manual arrives somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """Each relative link or picture, as a file and an anchor."""
    for address in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page)):
        path, _, anchor = address.partition("#")
        yield ((page.parent / path).resolve() if path else page), anchor


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_anchor_and_picture_is_there(page):
    broken = [
        (target, anchor)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert not broken


def test_every_page_and_picture_is_reached_from_the_readme():
    reached, waiting = set(), {README}
    while waiting:
        reached |= waiting
        pages = (file for file in waiting if file in PAGES)
        waiting = {target for page in pages for target, _ in links(page)} - reached
    assert {*PAGES, *(ROOT / "docs/pictures").glob("[!.]*")} - reached == set()


def test_every_page_that_the_code_names_is_there():
    sources = (file for top in ("game", "build", "tests") for file in (ROOT / top).rglob("*.py"))
    code = "\n".join(file.read_text("utf-8") for file in sources)
    named = re.findall(r"docs/[\w/-]+\.md", code)
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_every_source_file_that_the_architecture_names_is_there():
    named = re.findall(r"`(\w+/[\w/]+\.py)`", prose(ROOT / "docs/architecture.md"))
    assert named
    assert [n for n in named if not ((ROOT / n).exists() or (ROOT / "game" / n).exists())] == []
