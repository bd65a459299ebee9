"""Makes the sounds and music in assets/built/ from the sources in assets/sound/."""
