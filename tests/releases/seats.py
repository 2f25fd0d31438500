"""What a stored table means to one caller, in terms that later releases keep."""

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


def seen_by(caller):
    seen = caller.look()
    room = seen["room"]
    facts = {name: seen[name] for name in PUBLIC} | {
        "seats": [[seat["name"], seat["kind"]] for seat in seen["seats"]],
        "people": [[each["name"], each["seat"], each["is_host"]] for each in room["people"]],
        "tally": [[each["name"], each["games"], each["wins"]] for each in room["tally"]],
        "turn_clock": room["turn_clock"],
        "next": room["next_table"] and room["next_table"]["id"],
    }
    if seen["result"] and caller.token is None:
        record = caller.ask("GET", "/record").json()
        facts["record"] = [record["chance"], record["actions"]]
    return facts
