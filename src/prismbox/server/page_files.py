"""The files that `web/build.mjs` makes."""

import mimetypes
from pathlib import Path

from prismbox.engine.errors import BadInput

PAGE = Path(__file__).with_name("page")
CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def built(name: str) -> Path:
    if not (PAGE / name).is_file():
        raise BadInput("The page has not been built. Install prismbox again, or run: make page")
    return PAGE / name


def declare_content_types() -> None:
    """Starlette asks `mimetypes`, which believes the system. Windows may call a script text."""
    for suffix, content_type in CONTENT_TYPES.items():
        mimetypes.add_type(content_type, suffix)
