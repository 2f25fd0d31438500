"""Builds the offline edition as a folder of static files. None of this runs in the browser."""
