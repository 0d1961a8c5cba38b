"""Reads picture files, makes the game's reduced copies of them, and compares those.

`flaws` and `sniffing` are cheap to import. The rest load Pillow.
"""
