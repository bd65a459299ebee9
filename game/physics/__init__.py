"""Platformer physics that knows no game: units, a clock, gravity, tile collision and states.

Read the files in this order: units, clock, gravity, grid, mover, state_machine.
examples/four_states.py builds a whole platformer from them.
"""
