"""importlib.abc imports this package only for its `abc` module."""
