"""The campaign's wordless scenes."""
