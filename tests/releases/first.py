"""The data folder that the first release wrote, and what that release made of it.

The files in `1` are never regenerated.
"""

import json
import shutil
from pathlib import Path

FOLDER = Path(__file__).parent / "1"
FACTS = json.loads((FOLDER / "facts.json").read_text("utf-8"))
EXPORTED = [json.loads(line) for line in (FOLDER / "export.jsonl").read_text().splitlines()]
PHOTOS = "photos2c668ac864eb241b"
OMAR = 'Omar "O"'
NAMES = ["Zoë", OMAR, "美咲", "Nadia"]  # Nadia has sat down, and has not played yet
AT_HOME = 15  # games; two more are a kiosk's visitors'


def copy_to(folder):
    return shutil.copytree(FOLDER / "data", folder)


def ids_by_name(storage):
    return {player.name: player.id for player in storage.roster.all().values()}
