"""The notes and files that people bring to Waves' Solver page."""

from base64 import b64encode

import pytest

from prismbox.tables.calls.waves import waves_analysis, waves_notes_text


@pytest.mark.parametrize(
    ("notes", "cause"), [("N K sky blue\n\n3 19 red", "Line 3: "), ("4 absorbed", "blackbody")]
)
def test_bad_notes_are_refused_with_their_cause(tables, notes, cause):
    code, message = tables.refused(waves_analysis, notes=notes)
    assert code == "bad_request"
    assert cause in message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_decoded(tables, encoding):
    text = "Café\r\nN \N{EN DASH} K sky blue\r\n"
    file = b64encode(text.encode(encoding)).decode()
    assert tables.call(waves_notes_text, base64=file) == {"text": text}


def test_a_file_that_is_not_text_is_refused(tables):
    assert "PDF" in tables.refused(waves_notes_text, base64=b64encode(b"%PDF-1.7").decode()).message
    assert tables.refused(waves_notes_text, base64="A").code == "bad_request"
