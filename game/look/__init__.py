"""A maker's own art and words, and the PNG sheet that the art is drawn on."""
