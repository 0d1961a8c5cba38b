"""Race: everyone at once, each at a small table of their own."""
