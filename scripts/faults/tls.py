"""The systemd unit hides /home, where libpq looks for certificates. TLS must still be used."""

import os
import re
import shutil
import subprocess
import sys

from scripts.faults.proxy import DEPLOY
from scripts.programs import postgres
from tests.postgres import Postgres
from tests.storage.outages import BOUND_BY_PERMISSIONS

ASK = """
import sys
from tablee.storage.engine import open_engine
query = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
print(open_engine(sys.argv[1]).connect().exec_driver_sql(query).scalar())
"""


def offer_tls(database):
    data = database.folder / "data"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt"
    subprocess.run([*request.split(), "-subj", "/CN=db"], cwd=data, check=True, capture_output=True)
    shutil.chown(data / "server.key", data.owner())
    with (data / "postgresql.conf").open("a") as settings:
        settings.write("ssl = on\n")
    database.crash()
    database.start()


def uses_tls(url, home):
    command = [*BOUND_BY_PERMISSIONS, sys.executable, "-c", ASK, url]
    return subprocess.check_output(command, env=os.environ | {"HOME": home}).strip() == b"True"


def check(folder):
    """`folder` stands for the root of the machine, as the unit would see it."""
    (folder / "home").mkdir(mode=0)
    (folder / "var/lib/tablee").mkdir(parents=True)
    named = re.search(r"^Environment=HOME=(\S+)", (DEPLOY / "tablee@.service").read_text(), re.M)
    with Postgres(postgres()) as database:
        offer_tls(database)
        url = database.new_database()
        assert not uses_tls(url, f"{folder}/home/tablee"), "the fault does not show"
        assert named, "the unit sets no HOME"
        assert uses_tls(url, f"{folder}{named[1]}")
    print("With the unit's HOME, PostgreSQL is reached over TLS; with a hidden one, it is not.")
