"""The error rates and speed in docs/contributors/importing.md.

    python -m tests.decks.pictures.measure_likeness

Photos of your own may be named, and take the place of the generated ones.
"""

import sys
import time
from collections import Counter

from PIL import Image

from game.decks.pictures.likeness import Gallery, likeness
from tests.decks.pictures import making
from tests.decks.pictures.making import copy_of, copy_of_picture, judged


def cases(photos):
    originals = [copy_of_picture(photo) for photo in photos]
    for number, photo in enumerate(photos):
        yield "other photos", originals[number], originals[:number] + originals[number + 1 :]
        for name, resave in making.RESAVINGS.items():
            yield f"photo, {name}", copy_of(resave(photo)), originals
        for name, edit in making.EDITS.items():
            yield f"photo, {name}", copy_of_picture(edit(photo)), originals
    for size in (300, 60, 24, 14):
        for word, other in making.WORDS:
            card, other_card = (making.flash_card(it, size) for it in (word, other))
            first = [copy_of_picture(card)]
            yield f"one letter, {size} px", copy_of_picture(other_card), first
            faint = [copy_of_picture(making.flash_card(it, size, "#bbb")) for it in (word, other)]
            yield f"one faint letter, {size} px", faint[0], faint[1:]
            for name in ("JPEG 60", "a third"):
                resave = making.RESAVINGS[name]
                yield f"flash card, {name}", copy_of(resave(card)), first
                yield f"one letter, {size} px, {name}", copy_of(resave(other_card)), first
    for colours in making.COLOURS:
        for radius in (1000, 200, 50, 10):
            one, other = (copy_of_picture(making.disc(it, radius)) for it in colours)
            yield "only colour", one, [other]
        for size in (300, 60, 24):
            one, other = (copy_of_picture(making.flash_card("cat", size, it)) for it in colours)
            yield "only colour", one, [other]


def time_sorting(name, pictures, known):
    copies = {str(number): making.saved(it, "JPEG") for number, it in enumerate(pictures)}
    gallery = Gallery(copies.__getitem__)
    for number in list(copies)[:known]:
        gallery.restore(number, likeness(copies[number]))
    start = time.process_time()
    verdicts = [gallery.add(number, likeness(copies[number])) for number in list(copies)[known:]]
    each = (time.process_time() - start) / len(verdicts)
    print(f"{name}: {each * 1000:.0f} ms each, {sum(map(any, verdicts))} taken for others")


if __name__ == "__main__":
    own = [Image.open(name).convert("RGB") for name in sys.argv[1:]]
    counts = {}
    for case, copy, earlier in cases(own or [making.photo(seed) for seed in range(6)]):
        counts.setdefault(case, Counter())[judged(copy, earlier)] += 1
    for case, count in counts.items():
        print(f"{case:36}{dict(count)}", flush=True)
    time_sorting("photos", (making.photo(seed, (96, 72)) for seed in range(5000)), known=4800)
    cards = (making.flash_card(str(number), 120, size=(1024, 768)) for number in range(100, 160))
    time_sorting("flash cards", cards, known=0)
