"""What the program needs from the operating system: cores, standard streams and processes."""
