"""The method and path of each call of the table core. `make types` gives the page the same."""

from prismbox.server.routes.endpoints import Endpoint
from prismbox.tables.calls import (
    catalogue,
    clues,
    dailies,
    history,
    lessons,
    members,
    options,
    play,
    reviews,
    rooms,
    seats,
    waves,
)

TABLE, GAME, DAILY = "/api/tables/{table_id}", "/api/games/{game_id}", "/api/waves/daily/{day}"

# Later releases keep these working. The router tries paths in order, and most requests are moves.
PUBLIC = [
    Endpoint("POST", f"{TABLE}/moves", play.move),
    Endpoint("GET", TABLE, play.look),
    Endpoint("POST", "/api/tables", rooms.create_table, 201),
    Endpoint("POST", f"{TABLE}/join", rooms.join),
    Endpoint("GET", f"{TABLE}/record", play.record),
]

# Only the page uses these, so they may change.
PRIVATE = [
    Endpoint("GET", f"{TABLE}/why", play.why_not),
    Endpoint("POST", f"{TABLE}/resign", play.resign),
    Endpoint("POST", "/api/rooms", rooms.open_room, 201),
    Endpoint("POST", f"{TABLE}/guests", rooms.join_as_guest),
    Endpoint("GET", f"{TABLE}/invite", rooms.invite),
    Endpoint("POST", f"{TABLE}/next", rooms.next_game),
    Endpoint("POST", f"{TABLE}/rematch", rooms.rematch),
    Endpoint("POST", f"{TABLE}/handover", rooms.offer_handover),
    Endpoint("PUT", f"{TABLE}/handover", rooms.claim_handover),
    Endpoint("POST", f"{TABLE}/sit", seats.sit_down),
    Endpoint("POST", f"{TABLE}/sit-sharer", seats.seat_sharer),
    Endpoint("PUT", f"{TABLE}/seats/{{seat}}", seats.fill_seat),
    Endpoint("PUT", f"{TABLE}/seats/{{seat}}/person", seats.give_seat),
    Endpoint("PUT", f"{TABLE}/seats/{{seat}}/stand-in", seats.set_stand_in),
    Endpoint("PUT", f"{TABLE}/name", members.rename),
    Endpoint("PUT", f"{TABLE}/host", members.set_host),
    Endpoint("POST", f"{TABLE}/stand-up", members.leave_seat),
    Endpoint("POST", f"{TABLE}/leave", members.leave_room),
    Endpoint("POST", f"{TABLE}/removals", members.remove_person),
    Endpoint("PUT", f"{TABLE}/claim", members.claim_place),
    Endpoint("POST", f"{TABLE}/claim/answer", members.answer_claim),
    Endpoint("PUT", f"{TABLE}/clock", seats.set_clock),
    Endpoint("GET", f"{TABLE}/summary", history.summary),
    Endpoint("POST", f"{GAME}/ratings", history.rate),
    Endpoint("GET", "/api/games", catalogue.games),
    Endpoint("POST", "/api/caution", options.caution),
    Endpoint("GET", f"{GAME}/link", options.read_link),
    Endpoint("GET", f"{GAME}/print-data", options.print_data),
    Endpoint("POST", f"{GAME}/components", options.read_components),
    Endpoint("GET", f"{GAME}/components", options.write_components),
    Endpoint("GET", "/api/lessons/{game_id}", lessons.lesson),
    Endpoint("POST", "/api/reviews", reviews.review),
    Endpoint("POST", "/api/reviews/{game_id}/{seat}", reviews.insight),
    Endpoint("GET", "/api/rows/{row}", reviews.study_record),
    Endpoint("GET", "/api/clues/stacks", clues.clues_stacks),
    Endpoint("POST", "/api/waves/hints/{table_id}", waves.waves_hint),
    Endpoint("POST", "/api/waves/hints/{table_id}/deduction", waves.waves_deduction),
    Endpoint("POST", "/api/waves/text", waves.waves_notes_text),
    Endpoint("POST", "/api/waves/analysis", waves.waves_analysis),
    Endpoint("POST", "/api/waves/steps", waves.waves_steps),
    Endpoint("POST", "/api/waves/steps/next", waves.waves_next_step),
    Endpoint("GET", "/api/waves/puzzles/{grade}/{number}", waves.waves_puzzle),
    Endpoint("GET", f"{DAILY}/answer", dailies.waves_daily_answer),
    Endpoint("POST", f"{DAILY}/solution", dailies.waves_daily_check),
    Endpoint("GET", f"{DAILY}/mine", dailies.waves_daily_mine),
    Endpoint("POST", f"{GAME}/daily/{{day}}", dailies.open_daily, 201),
    Endpoint("GET", f"{GAME}/daily/{{day}}/par", dailies.daily_par),
]
