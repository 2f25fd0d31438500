"""Elements, by Daniel Wilkins (2008). Numbers in comments are those of `docs/rules/elements.md`."""
