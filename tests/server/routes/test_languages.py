"""What a page in another language needs of the server: keys to translate, and its catalogue."""

import json

import pytest

from prismbox.engine.messages import Message
from prismbox.server.page_files import PAGE
from prismbox.server.replies import PAGE_ACCEPTS
from tests.sent import parse_reply

RECORD = {"format": 1, "game": "clues", "rules": 1, "options": {}, "chance": {}, "actions": []}
AS_PAGE = [PAGE_ACCEPTS]
LIST = "/api/games/spectrum/components?name=own.csv"


def page_text(reply):
    return parse_reply(reply.text)["error"]["text"]


def is_translatable(text):
    """Whether each sentence inside it is a message too."""
    if not isinstance(text, Message):
        return False
    inner = text.arguments.get("parts") or filter(None, [text.arguments.get("problem")])
    return all(map(is_translatable, inner))


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/tables/nowhere", None),
        ("/api/games/clue/link", None),
        ("/api/games/clues/link?player=2", None),
        ("/api/games/clues/link?players=9", None),
        ("/api/games/clues/link?players=2&players=3", None),
        ("/api/games/clues/link?bots=wizard", None),
        ("/api/games/waves/link?master=computor", None),
        ("/api/games/waves/link?diamond=maybe", None),
        ("/api/games/waves/print-data", None),
        ("/api/games/clues/daily/2999-01-01/par", None),
        ("/api/lessons/chess", None),
        (LIST, b"PK\x03\x04"),
        (LIST, b"colour,count\nred,many"),
        (LIST, b"colour,count\n" + b"\n" * 2000 + b"red,-1"),  # read in a worker
        ("/api/reviews", b"{"),
        ("/api/reviews", b"{}"),
        ("/api/reviews", json.dumps(RECORD | {"format": 2})),
        ("/api/reviews", json.dumps(RECORD | {"game": "chess"})),
    ],
    ids=lambda each: str(each)[:50],
)
def test_a_refusal_that_a_link_or_a_file_can_cause_is_sent_as_messages(server, path, body):
    reply = server.http.request("POST" if body else "GET", path, content=body, headers=AS_PAGE)
    assert is_translatable(page_text(reply)), reply.text
    assert reply.json()["error"]["message"].startswith(page_text(reply))


def test_a_program_gets_only_the_documented_fields(server):
    assert server.http.get("/api/tables/nowhere").json()["error"].keys() == {"code", "message"}


def test_a_page_is_not_told_of_a_terminals_flag(server):
    reply = server.http.post("/api/reviews", json=RECORD | {"game": "chess"}, headers=AS_PAGE)
    error = reply.json()["error"]
    assert "--game" in error["message"]
    assert "--game" not in json.dumps(error["text"])


def test_a_rooms_link_keeps_its_query(server):
    room = server.create("clues", ["human", "human"]).id
    assert server.http.get(f"/r/{room}?lang=fr").headers["location"] == f"../t/{room}?lang=fr"


@pytest.mark.parametrize("path", ["/", "/page/app.js", "/page/app.css", "/page/messages/old.js"])
def test_whatever_can_change_under_its_name_is_revalidated(server, path):
    assert server.http.get(path).headers["cache-control"] == "no-cache"


def test_a_catalogue_is_cached_for_good(server):
    catalogue = next((PAGE / "messages").iterdir())
    reply = server.http.get(f"/page/messages/{catalogue.name}")
    assert reply.headers["cache-control"] == "max-age=31536000, immutable"


@pytest.mark.parametrize("path", ["/api/games", "/api/lessons/spectrum"])
def test_a_long_reply_that_never_changes_is_compressed(server, path):
    reply = server.http.get(path)
    assert reply.num_bytes_downloaded < len(reply.content) / 4
    assert parse_reply(reply.text)
