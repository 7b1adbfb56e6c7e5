"""Runs the speed benchmarks, or those that are named: `python -m benchmarks peer engine`."""

import sys

from benchmarks import engine_speed, import_time, join_page, server_speed

BENCHMARKS = {
    "peer": server_speed.against_the_peer,
    "scale": server_speed.at_scale,
    "long-room": server_speed.in_a_long_room,
    "postgresql": server_speed.on_postgresql,
    "engine": engine_speed.run,
    "import": import_time.main,
    "join-page": join_page.run,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - BENCHMARKS.keys():
        sys.exit(f"There is no benchmark {min(unknown)}. Choose from {', '.join(BENCHMARKS)}.")
    for name in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[name]()
