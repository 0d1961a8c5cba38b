"""The boards of best runs, and the calendar of daily runs."""
