"""The screens outside play: title, world map, settings and ending."""
