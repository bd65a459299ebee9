"""What leaves the game: links, QR codes, level files and backups."""
