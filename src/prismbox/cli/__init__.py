"""The `prismbox` command. It starts in `main`, and `app` lists its commands."""
