"""Makes games look installed, sooner than an installer would."""

import os
from contextlib import contextmanager

import pytest

from prismbox.engine import registry
from tests.serving import ROOT

MUD = ROOT / "examples" / "mud"


def declaring(folder, **points):
    """The variables for a process that finds these entry points, beside the example game's."""
    (info := folder / "site" / "games-1.0.dist-info").mkdir(parents=True, exist_ok=True)
    rows = [f"{name} = {value}" for name, value in {"mud": "mud:Mud", **points}.items()]
    (info / "METADATA").write_text("Name: games\nVersion: 1.0\n", encoding="utf-8")
    (info / "entry_points.txt").write_text("\n".join(["[prismbox.games]", *rows]), encoding="utf-8")
    return {"PYTHONPATH": os.pathsep.join(map(str, [info.parent, MUD, ROOT]))}


@contextmanager
def installed(folder, **points):
    """The same, for this process."""

    def forget():
        for cached in (registry._claims, registry._loaded, registry.is_built_in):
            cached.cache_clear()

    with pytest.MonkeyPatch.context() as patch:
        for path in declaring(folder, **points)["PYTHONPATH"].split(os.pathsep):
            patch.syspath_prepend(path)
        forget()
        yield
    forget()
