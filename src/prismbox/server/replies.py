"""The shapes of the public routes' replies, for the OpenAPI schema."""

from typing import Any, Literal

from pydantic import BaseModel

from prismbox.engine.options import Value


class Fault(BaseModel):
    code: str
    message: str


class Refused(BaseModel):
    error: Fault


class Joined(BaseModel):
    seat: int
    token: str


class Created(Joined):
    id: str


class SeatView(BaseModel):
    name: str | None
    kind: str
    connected: bool


class Result(BaseModel):
    winners: list[int]
    scores: list[int]


class Snapshot(BaseModel):
    """Any other field, and the insides of `view` and `events`, are private to the page."""

    game: str
    options: dict[str, Value]
    seat: int | None
    seats: list[SeatView]
    status: Literal["waiting", "playing", "over"]
    version: int
    seq: int
    to_act: list[int]
    seconds_left: float | None
    legal_actions: list[str]
    view: dict[str, Any] | None
    events: list[dict[str, Any]]
    result: Result | None


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refused, "description": "Refused"},
    503: {"model": Refused, "description": "Not just now: send it again"},
}
