"""Playing a level, and the screens round it."""
