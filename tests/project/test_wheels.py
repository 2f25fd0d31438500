"""On each platform that the README names, an install compiles nothing. It needs a package index."""

import subprocess
import sys
import tomllib

import pytest

from tests.serving import ROOT

pytestmark = pytest.mark.slow

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
NEEDED = PYPROJECT["project"]["dependencies"]
EXTRAS = PYPROJECT["project"]["optional-dependencies"]
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PLATFORMS = (
    *("x86_64-manylinux_2_28", "aarch64-manylinux_2_28"),
    *("x86_64-apple-darwin", "aarch64-apple-darwin"),
    "x86_64-pc-windows-msvc",
)
NO_WHEEL = ("x86_64-apple-darwin", "openspiel")


def resolve(requirements, platform, python, *flags):
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--python", sys.executable]
    command += ["--python-platform", platform, "--python-version", python, *flags]
    command += ["--quiet", "--no-header", "--no-annotate"]
    text = "\n".join(requirements)
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("platform", PLATFORMS)
def test_every_version_that_an_installer_picks_has_a_wheel(platform, python):
    extras = [each for name in EXTRAS if (platform, name) != NO_WHEEL for each in EXTRAS[name]]
    for requirements in (NEEDED + PYPROJECT["build-system"]["requires"], NEEDED + extras):
        # Held to wheels, uv goes back to older versions. A user's installer does not.
        picked = resolve(requirements, platform, python)
        wheels = resolve(requirements, platform, python, "--only-binary", ":all:", "--offline")
        assert (picked.returncode, wheels.returncode) == (0, 0), picked.stderr + wheels.stderr
        assert picked.stdout.split() == wheels.stdout.split()


def test_the_manual_names_the_extra_that_has_no_wheel():
    platform, extra = NO_WHEEL
    refused = resolve(EXTRAS[extra], platform, PYTHONS[0], "--only-binary", ":all:")
    assert "no usable wheels" in " ".join(refused.stderr.split())
    manual = (ROOT / "docs" / "README.md").read_text(encoding="utf-8")
    assert f"| `{extra}` | OpenSpiel. It has no wheel for Intel Macs |" in manual
