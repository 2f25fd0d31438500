"""The site's page of credits, with the licence of all the software that it carries."""

import json
from collections.abc import Iterator
from html import escape
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from prismbox.engine.messages import for_page
from prismbox.engine.registry import built_in_ids, find
from prismbox.offline.site.downloads import NUMPY, PYODIDE, fetch

# The texts for Pyodide and what is compiled into it, since its package has none.
IN_PYODIDE = Path(__file__).with_name("licences")
PYODIDE_SOURCE = f"https://github.com/pyodide/pyodide/tree/{PYODIDE.version}"


def licences_page(template: str, scripts: Path) -> str:
    """`scripts` is a folder with the licence of each library in the page's scripts."""
    games = "".join(
        _worded("dt", game.title) + _worded("dd", game.credit) for game in map(find, built_in_ids())
    )
    software = "".join(
        f"<details><summary>{escape(name)}</summary><pre>{escape(text)}</pre></details>"
        for name, text in _licences(scripts)
    )
    return template.replace("<!-- games -->", games).replace("<!-- software -->", software)


def _worded(tag: str, message: str) -> str:
    """The page's script puts the text into its reader's language."""
    data = escape(json.dumps(for_page(message)))
    return f'<{tag} data-message="{data}">{escape(message)}</{tag}>'


def _licences(scripts: Path) -> Iterator[tuple[str, str]]:
    yield "prismbox", _of_installed("prismbox")
    texts = _texts_in(IN_PYODIDE)
    source = f"Its files are unchanged, or compiled to bytecode. The source is at {PYODIDE_SOURCE}"
    yield str(PYODIDE), f"{source}\n\n{texts.pop(PYODIDE.name)}"
    yield from ((f"{name}, in Pyodide", text) for name, text in texts.items())
    wheel = ZipFile(BytesIO(fetch(NUMPY)))
    names = [each for each in wheel.namelist() if "/licenses/" in each and each[-1] != "/"]
    yield str(NUMPY), "\n\n".join(wheel.read(name).decode() for name in names)
    yield "chardet", _of_installed("chardet")
    yield "OpenSkill", _of_installed("openskill")
    yield "pyicumessageformat", _of_installed("pyicumessageformat", "LICENSE")
    yield from _texts_in(scripts).items()


def _texts_in(folder: Path) -> dict[str, str]:
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(folder.iterdir())}


def _of_installed(name: str, file: str = "licenses/LICENSE") -> str:
    return distribution(name).read_text(file) or ""
