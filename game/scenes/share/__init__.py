"""What leaves the game: links, QR codes, level files and backups."""

from game.scenes.share.files import file_stem, report_saving
from game.scenes.share.links import ShareLink

__all__ = ["ShareLink", "file_stem", "report_saving"]
