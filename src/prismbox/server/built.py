"""The files that `web/build.mjs` makes."""

from pathlib import Path

from prismbox.engine.errors import BadInput

PAGE = Path(__file__).with_name("page")


def built(name: str) -> Path:
    if not (PAGE / name).is_file():
        raise BadInput("The page has not been built. Install prismbox again, or run: make page")
    return PAGE / name
