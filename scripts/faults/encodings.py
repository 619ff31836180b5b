"""PostgreSQL in an encoding that lacks most characters."""

import subprocess
import sys

from scripts.programs import postgres
from tests.postgres import Postgres
from tests.serving import Client, Server, Table

NAMES = ["Zoé", "Cœur €", "李 🂡"]


def names_survive(folder, database, encoding):
    first, copy = database.new_database(encoding), database.new_database(encoding)
    with Server(folder, database=first) as server, Client(server.url) as client:
        table = client.open("barbu", 3, *NAMES)
        sheet = client.call("POST", "/api/sheets", {"players": NAMES})
    backup = [sys.executable, "-m", "tablee", "backup", "--database", first, copy]
    subprocess.run(backup, check=True, stdout=subprocess.DEVNULL)
    with Server(folder, database=copy) as server, Client(server.url) as client:
        assert Table(client, table.id).state()["players"] == NAMES
        assert client.call("GET", f"/api/sheets/{sheet['id']}")["players"] == NAMES
    print(f"{encoding}: a table and a sheet kept their names, through a backup.")


def check(folder):
    with Postgres(postgres()) as database:
        for encoding in "SQL_ASCII", "LATIN1":
            names_survive(folder, database, encoding)
