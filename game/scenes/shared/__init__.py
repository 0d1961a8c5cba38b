"""What all scenes build on."""
