"""What Typer does for every command."""

import pytest


@pytest.mark.parametrize("command", ["rules", "match", "restore", "print", "lab run"])
def test_a_missing_argument_is_named(run, command):
    ran = run(*command.split())
    assert (ran.returncode, "Error: Missing argument" in ran.stderr) == (2, True), ran.stderr


def test_the_help_shows_defaults_without_markup(run):
    assert " [default: 5.0]" in run("serve", "--help").stdout
