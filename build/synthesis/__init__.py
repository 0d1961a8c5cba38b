"""The instruments, effects and music that build/sounds.py writes out."""
