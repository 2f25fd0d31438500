"""What a study is, and reading one from its file."""
