"""What each command does. Each is imported only when it is called."""
