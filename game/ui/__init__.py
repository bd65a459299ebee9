"""What scenes are built from: widgets, layout, focus, dialogs and the scene stack.

It knows no screen. docs/screens.md shows how to use it.
"""
