"""Measures the memory figures in docs/contributors/performance.md.

    python -m tests.decks.pictures.measure_memory

Each kind of file is made as large as the limits let it be, and read in a new process. Linux only.
"""

import math
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.decks.pictures.making import photo

READ = """
import pathlib, re, resource, sys, time
from game.decks.pictures.reduced import SkipError, reduced_copy
start = time.perf_counter()
try:
    outcome = reduced_copy(pathlib.Path(sys.argv[1])) and "read"
except SkipError as error:
    outcome = error.reason.name
own = int(re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1])
peak = own + resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(f"{outcome}, {time.perf_counter() - start:.2f} s, {peak * 1024 / 1e6:.0f} MB")
"""
ONE_STRIP = {"compression": "tiff_adobe_deflate", "strip_size": 2**31 - 1}
# Megapixels, mode, format and options.
KINDS = {
    "JPEG, ordinary": (12, "RGB", "JPEG", {}),
    "JPEG": (249, "RGB", "JPEG", {}),
    "JPEG, progressive": (249, "RGB", "JPEG", {"progressive": True}),
    "PNG": (249, "RGBA", "PNG", {"compress_level": 1}),
    "WebP": (79, "RGBA", "WEBP", {"method": 0}),
    "TIFF, one strip": (249, "RGBA", "TIFF", ONE_STRIP),
}


def make(path, megapixels, mode, kind, options):
    width = math.isqrt(megapixels * 1_000_000 * 4 // 3)
    small = photo(1, (400, 300)).convert(mode)
    if mode == "RGBA":
        small.putalpha(200)
    small.resize((width, width * 3 // 4), Image.Resampling.NEAREST).save(path, kind, **options)


if __name__ == "__main__":
    for name in sys.argv[1:] or KINDS:
        with TemporaryDirectory() as folder:
            make(Path(folder, "picture"), *KINDS[name])
            print(f"{name}, {KINDS[name][0]} megapixels:", end=" ", flush=True)
            subprocess.run([sys.executable, "-c", READ, Path(folder, "picture")], check=True)
