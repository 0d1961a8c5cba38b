"""Pictures as people have them: telling, reading, reducing and comparing them.

`flaws`, `limits` and `sniffing` are cheap to import. The rest load Pillow.
"""
