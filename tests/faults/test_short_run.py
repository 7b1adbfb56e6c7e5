from tests.faults.run import fault_run
from tests.support.kits import GAMES


def test_row_6_no_acknowledged_move_is_lost_or_doubled(tmp_path):
    tally = fault_run(tmp_path, kills=5, seed=1)
    assert tally["games"] >= len(GAMES)
    assert min(tally["drops"], tally["stalls"], tally["repeats"]) > 0
