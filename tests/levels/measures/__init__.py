"""What a level is held to, beyond being winnable. `tests.levels.review` prints these."""
