"""What a blind playtest reads and writes beside its tables."""

from collections import Counter

from sqlalchemy import Connection, String, cast, exists, or_, select

from prismbox.engine.data import Seat
from prismbox.server.store.schema import feedback, moves, tables
from prismbox.server.store.writer import Writer


class DatabasePlaytests:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    async def tables_by_variant(self, study: str, opened_since: float) -> Counter[str]:
        # Whoever opens a table has its first seat. Bots move whether or not anyone stays.
        is_openers = cast(moves.c.seats, String) == "[0]"
        has_begun = exists().where(moves.c.table_id == tables.c.id, is_openers)
        query = select(tables.c.variant).where(
            tables.c.study == study, or_(tables.c.created_at >= opened_since, has_begun)
        )
        return await self._writer.run(lambda connection: Counter(connection.scalars(query)))

    async def save_feedback(
        self, table_id: str, seat: Seat, rating: int | None, comment: str
    ) -> None:
        def replace(connection: Connection) -> None:
            key = {"table_id": table_id, "seat": seat}
            connection.execute(feedback.delete().filter_by(**key))
            if rating or comment:
                connection.execute(feedback.insert(), {**key, "rating": rating, "comment": comment})

        await self._writer.run(replace)
