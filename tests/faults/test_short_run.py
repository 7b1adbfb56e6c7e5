import tablefolk
from tests.faults.run import fault_run
from tests.support.sampling import sample


def test_no_acknowledged_move_is_lost_or_doubled(tmp_path, database_url):
    games = tablefolk.games()[:: sample(1, quick=4)]
    tally = fault_run(tmp_path, games, sample(4, quick=2), seed=1, database=database_url)
    assert tally["games"] >= 2 * len(games)
    assert min(tally["drops"], tally["stalls"], tally["repeats"]) > 0
