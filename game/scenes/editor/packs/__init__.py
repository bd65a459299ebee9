"""The screens that put drafts together as a pack."""
