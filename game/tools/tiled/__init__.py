"""Maps from and for the Tiled editor."""

MAX_TILED_BYTES = 10_000_000  # Tiled spends several bytes on each cell of each layer
