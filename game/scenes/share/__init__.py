"""What leaves the game: links, QR codes, level files and backups."""

from game.scenes.share.backup import save_backup
from game.scenes.share.files import file_stem, report_saving, save_file
from game.scenes.share.links import ShareLink, contents, is_short, post_text

__all__ = [
    "ShareLink",
    "contents",
    "file_stem",
    "is_short",
    "post_text",
    "report_saving",
    "save_backup",
    "save_file",
]
