"""What is kept between visits: settings, results and drafts, and the backup of them all."""
