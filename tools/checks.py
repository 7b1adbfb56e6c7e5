"""What `./check` does. It needs only the standard library."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from tools.bootstrap import PROGRAMS, ROOT, set_up
from tools.programs import PACKAGES, missing_programs

_LINTERS = [
    "ruff check",
    "ruff format --check",
    "lint-imports --no-cache --no-logo",
    "mypy",
    "python -m tools.web_types",
    "python -m tools.web_build run --silent lint",
    "python -m tools.web_build run --silent types",
    "python -m tools.web_build run --silent floor",
]
_PYTEST = ["python", "-m", "pytest"]
# The cores are all busy, and the tests start hundreds of Pythons, which should compile only once.
_ENVIRONMENT = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}


def check(arguments: list[str]) -> int:
    quick = arguments == ["--quick"]
    with ThreadPoolExecutor() as pool:
        system = None if quick else pool.submit(_install_programs)
        set_up(["postgres", "research", "words"], ["dev"])
        if system:
            system.result()
    if arguments and not quick:
        return _run([*_PYTEST, *arguments])
    if quick:
        os.environ["TABLEFOLK_QUICK_CHECK"] = "1"  # see tests/support/sampling.py
    steps = [*map(str.split, _LINTERS), _tests(quick=quick)]
    failed = [" ".join(step) for step in steps if _run(step)]
    print(f"\nFailed: {'; '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def _tests(*, quick: bool) -> list[str]:
    # Browsers spend part of their time waiting, so with them one more worker than cores pays.
    workers = min(8, (os.cpu_count() or 1) + (0 if quick else 1))
    tests = [*_PYTEST, "-q", f"-n{workers}", "--dist=worksteal"]
    return [*tests, "--ignore=tests/browser", "-m", "not needs_more"] if quick else tests


def _run(step: list[str]) -> int:
    print(f"\n$ {' '.join(step)}", flush=True)
    program, *arguments = step
    command = [str(PROGRAMS / program), *arguments]
    began = time.monotonic()
    status = subprocess.call(command, cwd=ROOT, env={**os.environ, **_ENVIRONMENT})
    print(f"({time.monotonic() - began:.0f} s)", flush=True)
    return status


def _install_programs() -> None:
    if not (missing := missing_programs()):
        return
    print(f"Installing what the tests need: {', '.join(missing)}.", flush=True)
    for command in _installation(missing):
        subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
    if missing := missing_programs():
        sys.exit(f"Install {', '.join(missing)}, and run ./check again.")


def _installation(programs: list[str]) -> list[list[str]]:
    if shutil.which("apt-get"):
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        apt = apt if os.geteuid() == 0 else ["sudo", *apt]
        install = [*apt, "install", "-y", "--no-install-recommends"]
        return [[*apt, "update"], *([*install, *PACKAGES[name].debian] for name in programs)]
    if shutil.which("brew"):
        return [["brew", "install", *PACKAGES[name].homebrew] for name in programs]
    return []
