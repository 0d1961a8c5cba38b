"""The staff panel, and the way in to it."""
