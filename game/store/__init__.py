"""What is kept between visits: settings and best results."""
