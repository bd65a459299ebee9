"""Level files, and the checks that every level must pass wherever it came from."""
