"""Keys, gamepads and touches, turned into buttons for the bird and actions for menus."""
