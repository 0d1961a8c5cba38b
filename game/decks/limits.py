"""How little and how much a deck may hold."""

FEWEST_PAIRS = 2
MOST_PAIRS = 20_000
MOST_PICTURES = 5_000
# Of any kind. This ends the search when someone drops a whole disk on the window.
MOST_FILES = 50_000
MOST_SHEET_MEGABYTES = 20
MOST_ROWS = 1_048_576  # empty ones included: as many as a spreadsheet has
MOST_COLUMNS = 1_024  # any beyond are not looked at
MOST_CELLS = 2_000_000  # in a worksheet, up to its farthest
MOST_SOUND_MEGABYTES = 50
MOST_PICTURE_MEGABYTES = 100
MOST_MEGAPIXELS = 250
MOST_ZIP_MEGABYTES = 2_000  # unpacked
MOST_PRINTED_PAIRS = 1_000
# In characters.
LONGEST_NAME = 80
LONGEST_TEXT = 200  # on a card, or as a title
LONGEST_FACT = 1_000
