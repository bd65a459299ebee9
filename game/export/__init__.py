"""A pack as a game of its own, made from the files of this one, in a browser or by a command."""
