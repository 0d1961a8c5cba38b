"""Reads picture files, makes the game's reduced copies of them, and compares those.

`flaws` is cheap to import. The rest load Pillow.
"""
