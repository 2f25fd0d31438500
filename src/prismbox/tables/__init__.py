"""All that a page can ask for, whichever host carries the calls."""
