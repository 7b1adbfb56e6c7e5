"""A throw-away PostgreSQL on loopback, for tests and benchmarks."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Self

import psycopg

from tools.launch import free_port
from tools.programs import find


class Cluster:
    def __init__(self) -> None:
        self.port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="tablefolk-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._control("init", "-o", "--auth=trust --username=tablefolk -E utf8 --locale=C -N")
        self.start()

    def start(self) -> None:
        options = f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories="
        self._control("start", "-o", options, "-l", "log")

    def stop(self) -> None:
        self._control("stop", "--mode=fast")

    def new_database(self) -> str:
        """The URL of an empty one."""
        name, cluster = (
            f"db_{secrets.token_hex(4)}",
            f"postgresql://tablefolk@127.0.0.1:{self.port}",
        )
        with psycopg.connect(f"{cluster}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{cluster}/{name}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def _control(self, *arguments: str) -> None:
        command = [find("PostgreSQL") or "pg_ctl", "--silent", "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True)
