"""Prints why this Python cannot install prismbox, or nothing. It runs on any Python."""

import sys


def problem():
    version = "%d.%d" % sys.version_info[:2]
    if sys.version_info < (3, 11):
        return (
            "prismbox needs Python 3.11 or newer, and this is Python %s. Install a newer one "
            "and name it, as in: make run PYTHON=python3.12" % version
        )
    try:
        __import__("ensurepip")
        __import__("venv")
    except ImportError:
        return (
            "This Python lacks the venv module, which prismbox needs to install itself. "
            "On Debian and Ubuntu: sudo apt install python%s-venv" % version
        )
    return ""


if __name__ == "__main__":
    sys.stdout.write(problem())
