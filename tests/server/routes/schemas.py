"""Runs Schemathesis against a server."""

import json
import re
import subprocess
import sys
from pathlib import Path

from prismbox.server.routes.api import PRIVATE
from prismbox.server.routes.openapi import schema_of
from tests.playing import GAMES

TOKEN = "t" * 32
CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


def every_route(server):
    """The schema that it publishes, with the private routes added."""
    published, whole = server.http.get("/openapi.json").json(), schema_of(PRIVATE)
    whole["paths"] |= published["paths"]
    whole["components"]["schemas"] |= published["components"]["schemas"]
    return whole


def seated_everywhere(server):
    """Tables that are waiting, in play and over, at each of which TOKEN has a seat."""
    tables = []
    for game in GAMES:
        over = server.party(game, 2)[0]
        over.ask("POST", "/resign")
        for caller in (server.create(game, ["human"] * 2), server.party(game, 2)[0], over):
            link = caller.ask("POST", "/handover", json={"notes": {}}).json()["url"]
            moving = {"code": link.partition("#seat=")[2], "token": TOKEN}
            caller.ask("PUT", "/handover", json=moving).raise_for_status()
            tables.append(caller.id)
    return tables


def with_real_values(schema, tables):
    """Random text alone would seldom get past a 404."""
    real = {
        "table_id": tables,
        "game": GAMES,
        "game_id": GAMES,
        "seats": [["human", "human"], ["human", "human", "human"], ["random", "human"]],
        "actions": [["end"], ["wave 3"], ["lift 1 large"], ["solve"], ["pass"]],
        "seq": [0, 1],
        "number": [0, 1],
        "seat": [0, 1],
        "day": ["2026-01-01"],
        "kind": ["human", "random"],
    }

    def widened(name, shape):
        return {"anyOf": [{"enum": list(real[name])}, shape]} if name in real else shape

    for operations in schema["paths"].values():
        for operation in operations.values():
            for each in operation.get("parameters", []):
                each["schema"] = widened(each["name"], each["schema"])
    for model in schema["components"]["schemas"].values():
        fields = model.get("properties", {})
        fields.update({name: widened(name, shape) for name, shape in fields.items()})
    return schema


def run(server, schema, *flags):
    """How many requests it made. It fails on any 5xx, and on any reply that the schema lacks."""
    folder = server.database.parent
    whole = with_real_values(schema, seated_everywhere(server))
    (folder / "schema.json").write_text(json.dumps(whole), encoding="utf-8")
    command = [Path(sys.executable).with_name("schemathesis"), "run", "schema.json"]
    command += ["--url", server.url, "--header", f"Authorization: Bearer {TOKEN}"]
    command += ["--checks", CHECKS, "--generation-database", "none", "--no-color"]
    command += ["--suppress-health-check", "all", "--request-timeout", "120", *flags]
    ran = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stdout[-8000:] + ran.stderr
    assert "Traceback" not in server.log, server.log
    return int(re.search(r"(\d+) generated", ran.stdout)[1])
