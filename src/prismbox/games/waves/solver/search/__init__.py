"""Prepares the search kernel's input from pieces and answers, and runs it within a budget."""
