"""Concentration. The command line is the public interface; every Python name is private."""

__version__ = "3.0.0"
