from dataclasses import replace

from prismbox.lab.run.journal import open_journal
from prismbox.lab.run.playing import play
from tests.lab.studies import AtOnce, toss_study


def test_the_last_runs_rows_replay_until_the_run_that_retired_them_has_finished(tmp_path):
    (table,) = toss_study({}, 4, seed=1).tables
    with open_journal(tmp_path, writing=True) as journal:
        list(play([table], journal, AtOnce()))
        journal.number_rows({table: 1})
        records = [journal.record(row) for row in (1, 2, 3, 4)]
        # Two runs in turn find the games stale, and are stopped halfway.
        for _ in range(2):
            journal.retire(table)
            assert journal.played(table) == 0
            list(play([replace(table, games=2)], journal, AtOnce()))
            assert [journal.record(row) for row in (1, 2, 3, 4)] == records
        list(play([table], journal, AtOnce()))
        journal.number_rows({table: 1})
        assert journal._database.execute("SELECT count(*) FROM games").fetchone() == (4,)
