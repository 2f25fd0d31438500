"""No server may ever import this. It leaves a mark in the folder of one that does."""

from pathlib import Path

Path("bitten").touch()
