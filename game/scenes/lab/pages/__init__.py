"""The drawer's pages. Each has a few controls, an instrument, or both."""
