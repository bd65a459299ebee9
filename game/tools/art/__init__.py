"""Turns the sources in assets/art/ into the sheets and index in assets/built/."""
