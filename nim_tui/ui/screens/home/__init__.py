"""The menu, and the screens that it leads to besides a game or a lesson."""
