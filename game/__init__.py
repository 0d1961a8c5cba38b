"""Concentration. The command line is the public interface; every Python name is private."""

__version__ = "2.0.0"
