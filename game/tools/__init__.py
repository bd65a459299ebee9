"""The command line and everything else that never goes to the browser."""
