"""`ledgeling play GAME`: serves a maker's game, and sends each save to the open pages."""
