"""Speakers, rivals, chicks in tow and the nest, as they are shown. A browser loads this late."""
