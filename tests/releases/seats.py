"""What a stored table means to one caller, in terms that later releases keep."""

import json

PUBLIC = (
    "game",
    "options",
    "seat",
    "status",
    "version",
    "seq",
    "to_act",
    "legal_actions",
    "result",
)


LOGGED = ("what", "seat", "name", "name_before", "after")
EXPORTED = (
    *("id", "room", "game", "opened_at", "last_move_at", "study", "variant", "begun", "abandoned"),
    *("result", "times", "bots", "stand_ins", "feedback"),
)


def facts_in(snapshot):
    room = snapshot["room"]
    people = room["people"]
    return {name: snapshot[name] for name in PUBLIC} | {
        "seats": [[seat["name"], seat["kind"]] for seat in snapshot["seats"]],
        "people": [[each["name"], each["seat"], each["is_host"]] for each in people],
        "tally": [[each["name"], each["games"], each["wins"]] for each in room["tally"]],
        "turn_clock": room["turn_clock"],
        "next": room["next_table"] and room["next_table"]["id"],
        "here": [each["name"] for each in people if each["is_here"]],
        "kept": {
            each["name"]: each["kept_seat"] for each in people if each["kept_seat"] is not None
        },
        "claims": {each["name"]: each["claims"] for each in people if each["claims"]},
        "stood_in_for": [each["name"] for each in people if each["has_stand_in"]],
        "rows_of_leavers": [at for at, each in enumerate(room["tally"]) if each["has_left"]],
        "seat_log": [[entry[name] for name in LOGGED] for entry in snapshot["seat_log"]],
        "origin": snapshot["origin"],
        "is_playtest": room["is_playtest"],
    }


def seen_by(caller):
    facts = facts_in(caller.look())
    if facts["result"] and caller.token is None:
        record = caller.ask("GET", "/record").json()
        facts["record"] = [record["chance"], record["actions"]]
    return facts


def exported_games(path):
    """Only an export shows a table's times, variant and feedback."""
    lines = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [{name: line[name] for name in EXPORTED if name in line} for line in lines]
