"""Synthesise the game's effects and music: `python build/sounds.py [FOLDER]`."""

import argparse
from pathlib import Path

import numpy as np
import soundfile
from synthesis.arcade_score import ARCADE
from synthesis.band import perform
from synthesis.effects import effects
from synthesis.menu_score import MENU
from synthesis.studio import RATE, Signal, dice_for

ASSETS = Path(__file__).resolve().parent.parent / "assets"
_COMPRESSION = 0.8


def write_effect(path: Path, signal: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, np.round(signal * 32_767).astype(np.int16), RATE)


def write_music(path: Path, signal: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=_COMPRESSION) as file:
        # A second at a time: the Vorbis encoder puts all that it is given on the stack.
        for start in range(0, len(signal), RATE):
            file.write(signal[start : start + RATE])


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the game's effects and music.")
    parser.add_argument(
        "folder", nargs="?", type=Path, default=ASSETS, help="where to write sounds/ and music/"
    )
    folder: Path = parser.parse_args().folder
    for stem, signal in effects():
        write_effect(folder / "sounds" / f"{stem}.wav", signal)
    for name, score in ("menu", MENU), ("arcade", ARCADE):
        write_music(folder / "music" / f"{name}.ogg", perform(score, dice_for(name)))


if __name__ == "__main__":
    main()
