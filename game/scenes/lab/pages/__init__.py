"""The pages of the panel. Each has a few controls, a chart, or both."""
