"""The draft, and the changes that the tools make to it. Nothing here draws."""
