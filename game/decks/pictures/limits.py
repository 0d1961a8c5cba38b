"""How large one picture may be."""

MOST_MEGABYTES = 100
MOST_MEGAPIXELS = 250
# In megabytes, to read it. A WebP of 50 megapixels needs most of this.
MOST_MEMORY = 1_000
