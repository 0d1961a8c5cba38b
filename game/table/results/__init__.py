"""What the results of every mode are made of."""
