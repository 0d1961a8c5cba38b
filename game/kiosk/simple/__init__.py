"""The simple visit, whose few pages take the place of the menu and the set-up."""
