"""The only code that knows pygame or JavaScript."""
