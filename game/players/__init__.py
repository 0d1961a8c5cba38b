"""Who can sit at the table: saved players, and the CPU characters."""
