import pytest

from game.decks.naming import title_of_file

KEPT = [
    *("Wedding 1962", "Grandma's 80th", "Apollo 11", "1962 Wedding", "2019-07-04 Beach"),
    *("Class photo 1962", "Wedding1962", "結婚式1962", "Schmetterling", "猫", "Tom & Jerry"),
]
TIDIED = {
    "red_fox": "red fox",
    "wedding-1962": "wedding 1962",
    "01 Lion": "Lion",
    "Paris - Copy": "Paris",
    "Grandma-edited": "Grandma",
}
NAMELESS = [
    *("IMG_0412", "IMG_0412 (1)", "IMG_4120-edited", "DSC01234", "DSC_1234", "P1010001", "6"),
    *("PXL_20230101_123456789", "20230101_123456", "IMG-20200101-WA0001", "GOPR0123", "DJI_0001"),
    *("Screenshot 2024-01-01 at 10.00.00", "WhatsApp Image 2023-05-06 at 1.02.03", "Scan 12"),
    *("Holiday (3)", "Holiday 003", "picture-1", "image", "3f2a9c1e-77b0-4c1d-9e0f-5a6b7c8d9e0f"),
]


@pytest.mark.parametrize(("name", "title"), [*zip(KEPT, KEPT, strict=True), *TIDIED.items()])
def test_a_name_that_a_person_gave_is_the_title(name, title):
    assert title_of_file(f"day 2/{name}.jpg") == {"": title}


@pytest.mark.parametrize("name", NAMELESS)
def test_a_name_that_a_program_gave_is_no_title(name):
    assert title_of_file(f"{name}.JPG") == {}
