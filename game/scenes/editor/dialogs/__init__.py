"""The editor's dialogs and menus."""
