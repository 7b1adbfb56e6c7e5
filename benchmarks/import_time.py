"""Times `import tablefolk` in fresh interpreters: `python -m benchmarks.import_time`."""

import subprocess
import sys
from statistics import median

TARGET_MS = 150
RUNS = 30

_PROBE = """
from time import perf_counter, process_time
wall, cpu = perf_counter(), process_time()
import tablefolk
print(perf_counter() - wall, process_time() - cpu)
"""


def one_import() -> tuple[float, float]:
    """Milliseconds on the clock, and of CPU time."""
    wall, cpu = subprocess.check_output([sys.executable, "-c", _PROBE]).split()
    return float(wall) * 1000, float(cpu) * 1000


def main() -> None:
    one_import()  # writes the bytecode, as installing does
    walls, cpus = zip(*(one_import() for _ in range(RUNS)), strict=True)
    print(f"import tablefolk, {RUNS} runs (target: under {TARGET_MS} ms)")
    for name, times in (("clock", walls), ("CPU", cpus)):
        print(f"{name:5}  median {median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
