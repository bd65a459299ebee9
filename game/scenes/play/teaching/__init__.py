"""Lessons for a new player, and help for one who is stuck. docs/first-minute.md has the design."""
