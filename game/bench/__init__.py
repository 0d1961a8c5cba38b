"""Measures what a frame costs on this machine, in the real scenes."""
