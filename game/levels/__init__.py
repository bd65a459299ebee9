"""Levels as data: files, links, the campaign, the solver and the generator."""
