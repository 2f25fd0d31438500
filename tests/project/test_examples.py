"""Every fenced block of the README and the docs is run, or read by the product.

A page's blocks share, in order, one folder with a copy of `examples/`, one shell's variables and
one Python session. To write one:

- A first line such as `# greedy.py` saves the block under that name. It is run or read too.
- `print(x)  # text` claims that the text is printed.
- An `sh` block must succeed. A `console` block must print what it shows, where `...` is anything.
- `adaptations.py` lists the commands that cannot be run as typed, and `readers.py` the languages.
"""

import re
from contextlib import closing

import pytest

from tests.project.adaptations import TABLE
from tests.project.blocks import PAGES, blocks_in, name_of
from tests.project.readers import READERS, reader_of
from tests.project.scratch import Scratch
from tests.serving import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture
def follow(tmp_path, needs, request):
    def new_database():
        return request.getfixturevalue("postgres").new_database()

    def follow(page):
        with closing(Scratch(tmp_path, needs, new_database)) as scratch:
            for block in blocks_in(page):
                try:
                    _follow_block(page, block, scratch)
                except Exception as error:
                    error.add_note(f"In the block at {page}:{block.line}")
                    raise

    return follow


def _follow_block(page, block, scratch):
    if block.file_name:
        scratch.save(block.file_name, block.text)
    if callable(reader := reader_of(block)):
        reader(block, scratch)
    else:
        assert f'"{page.name}"' in _file_with(reader), f"{reader} does not read this page."


def _file_with(test):
    files = (path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    return next((code for code in files if f"\ndef {test}(" in code), "")


@pytest.mark.parametrize("page", [*filter(blocks_in, PAGES)], ids=name_of)
def test_a_reader_can_follow_the_page(page, follow):
    follow(page)


def test_the_tests_that_are_relied_on_exist():
    named = [row.test for row in TABLE] + [each for *_, each in READERS if not callable(each)]
    assert [test for test in named if test and not _file_with(test)] == []


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("```\nplain\n```", "Nothing runs"),
        ("- A list\n\n  ~~~yaml\n  a: 1\n  ~~~", "Nothing runs"),
        ("```text\nsome output\n```", "Nothing runs"),
        ("```sh\necho open", "never closed"),
        ("```sh\nfalse | cat\necho fine\n```", "false | cat"),
        ("```sh\npipx list\n```", "command not found"),
        ("```sh\nmake nothing\n```", "make --dry-run"),
        ("```console\n$ word=one\n$ echo $word\ntwo\n```", "$ echo $word\none"),
        ("```python\nx = 1\n```\n```python\nprint(x)  # 2\n```", "'2' is not printed"),
        ("```python\n# a.py\nx = 0\n```\n```python\nimport a\n1 / a.x\n```", "ZeroDivisionError"),
        ('```json\n{"format": 1}\n```', "'game' is missing"),
    ],
    ids=lambda each: re.sub(r"\W+", " ", each).strip()[:20],
)
def test_a_wrong_example_fails(text, complaint, follow, tmp_path):
    (page := tmp_path / "page.md").write_text(text, encoding="utf-8")
    with pytest.raises((AssertionError, ValueError), match=re.escape(complaint)):
        follow(page)
