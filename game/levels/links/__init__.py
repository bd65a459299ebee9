"""Links: a level, a race or a pack as text that survives a chat."""
