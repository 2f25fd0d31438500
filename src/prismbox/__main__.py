"""`python -m prismbox`, for when the `prismbox` command is not on the path."""

from prismbox.cli.main import main

if __name__ == "__main__":
    main()
