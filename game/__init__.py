"""Ledgeling: a fledgling jumps its way back up to the nest."""
