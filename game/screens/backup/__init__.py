"""The screens for backing up and restoring, and the question before quitting unsaved."""
