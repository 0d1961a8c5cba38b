"""What the stored games say of each player, and the games themselves."""
