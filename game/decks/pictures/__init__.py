"""Reads picture files with Pillow, makes the game's reduced copies of them, and compares those."""
