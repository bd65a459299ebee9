"""Every screen of the game, written once for both hosts."""
