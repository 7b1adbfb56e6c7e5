"""Runs the speed benchmarks, or those that are named: `python -m benchmarks paced engine`."""

import sys

from benchmarks import (
    bot_delay,
    engine_speed,
    frame_rate,
    general_search,
    import_time,
    join_page,
    large_rooms,
    peer_speed,
    worst_requests,
)

BENCHMARKS = {
    "paced": peer_speed.paced,
    "saturated": peer_speed.saturated,
    "memory": peer_speed.memory,
    "long-room": large_rooms.opening,
    "many-tables": large_rooms.many_tables,
    "worst-requests": worst_requests.run,
    "bots": bot_delay.run,
    "search": general_search.run,
    "tv": frame_rate.run,
    "join-page": join_page.run,
    "engine": engine_speed.run,
    "import": import_time.main,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - BENCHMARKS.keys():
        sys.exit(f"There is no benchmark {min(unknown)}. Choose from {', '.join(BENCHMARKS)}.")
    for name in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[name]()
