"""How little and how much a deck of photos may hold."""

FEWEST_PICTURES = 4
MOST_PICTURES = 5_000
MOST_MEGABYTES = 100
MOST_MEGAPIXELS = 250
# Of any kind. This ends the search when someone drops a whole disk on the window.
MOST_FILES = 50_000
