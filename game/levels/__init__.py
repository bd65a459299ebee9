"""Levels as data: files, packs, links, the solver and the generator."""
