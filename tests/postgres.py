"""A PostgreSQL server of our own, on loopback, in a temporary folder."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

# PostgreSQL will not run as root.
_USER = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self, programs, within=None):
        self._programs, self._port, self._numbers = programs, free_port(), count()
        self.folder = Path(tempfile.mkdtemp(prefix="tablee-postgres-", dir=within))
        self._address = f"postgresql://tablee@127.0.0.1:{self._port}"

    def __enter__(self):
        if _USER:
            shutil.chown(self.folder, **_USER)
        self._run("initdb", "-U", "tablee", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self._port}\n")
            settings.write("unix_socket_directories = ''\n")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log")

    def crash(self):
        """Stop at once, with no checkpoint."""
        self._run("pg_ctl", "stop", "--mode", "immediate", check=False)

    def new_database(self):
        """The URL of an empty one."""
        name = f"tablee_{next(self._numbers)}"
        with psycopg.connect(f"{self._address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self._address}/{name}"

    def _run(self, program, *words, check=True):
        command = [self._programs / program, "-D", self.folder / "data", *words]
        subprocess.run(command, check=check, cwd=self.folder, stdout=subprocess.DEVNULL, **_USER)
