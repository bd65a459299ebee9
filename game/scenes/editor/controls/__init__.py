"""Keys, gamepads, the mouse and fingers, and the commands that they give."""
