"""The deterministic world. It imports only the standard library."""
