"""Runs: as scripts that people type, as traces of a replay, and as racers."""
