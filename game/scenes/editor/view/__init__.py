"""What the editor draws: the grid, the marks over it, and the buttons round it."""
