"""A PostgreSQL server of our own, on loopback, in a temporary folder."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psycopg

# PostgreSQL will not run as root.
_USER = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def set_read_only(url, read_only):
    """As a change of primary leaves a database: its sessions end, and new ones cannot write."""
    with psycopg.connect(url, autocommit=True) as connection:
        name, setting = connection.info.dbname, "default_transaction_read_only"
        connection.execute(f"SET {setting} = false")
        connection.execute(f"ALTER DATABASE {name} SET {setting} = {read_only}")
        if read_only:
            connection.execute(
                "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
                "WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )


def _signal(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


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

    @contextmanager
    def frozen(self):
        """Its processes are stopped: connections stay open, and nothing is answered."""
        first = int((self.folder / "data" / "postmaster.pid").read_text().split()[0])
        with psycopg.connect(f"{self._address}/postgres") as connection:
            try:
                os.kill(first, signal.SIGSTOP)  # before the others are listed, so that none is born
                listed = connection.execute("SELECT pid FROM pg_stat_activity").fetchall()
                others = [pid for (pid,) in listed if pid != connection.info.backend_pid]
                try:
                    _signal(others, signal.SIGSTOP)
                    yield
                finally:
                    _signal(others, signal.SIGCONT)
            finally:
                os.kill(first, signal.SIGCONT)

    def new_database(self, encoding="UTF8"):
        """The URL of an empty one."""
        name = f"tablee_{next(self._numbers)}"
        with psycopg.connect(f"{self._address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'")
        return f"{self._address}/{name}"

    def _run(self, program, *words, check=True):
        command = [self._programs / program, "-D", self.folder / "data", *words]
        subprocess.run(command, check=check, cwd=self.folder, stdout=subprocess.DEVNULL, **_USER)
