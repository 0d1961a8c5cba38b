"""Removes metadata from a deck's files, so that an exported deck tells nothing about its maker.

The parts of a file that the game draws or plays are kept, and all the rest is dropped.
"""
