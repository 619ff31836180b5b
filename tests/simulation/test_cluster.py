"""A real Dask scheduler, with two worker processes, on the loopback interface."""

import io
import os
import socket
import subprocess
import sys

import pytest

from tablee import Barbu, Bataille
from tablee.simulation import simulate
from tests.helpers import refused

distributed = pytest.importorskip("distributed")


@pytest.fixture
def scheduler():
    with distributed.LocalCluster(
        n_workers=0,
        host="127.0.0.1",
        protocol="tcp",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as local:
        yield local.scheduler_address


@pytest.fixture
def workers(scheduler, tmp_path):
    command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler, "--nthreads=1"]
    command += ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    command += ["--no-nanny", f"--local-directory={tmp_path}"]
    processes = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
    try:
        with distributed.Client(scheduler, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            yield client, processes
    finally:
        for process in processes:
            process.kill()
            process.wait()


def result(game, games, **how):
    rows = io.StringIO()
    return simulate(game, games, seed=8, csv=rows, **how).summary(), rows.getvalue()


def test_a_cluster_gives_the_local_result_even_if_a_worker_is_killed(
    scheduler, workers, monkeypatch
):
    client, processes = workers
    monkeypatch.setattr("tablee.simulation.workers.CLUSTER_SECONDS", 0.01)
    assert result(Barbu(), 3000) == result(Barbu(), 3000, scheduler=scheduler)
    local = result(Bataille(), 60_000)
    assert local == result(Bataille(), 60_000, scheduler=scheduler)

    by_pid = {process.pid: process for process in processes}
    at = {address: by_pid.get(pid, processes[0]) for address, pid in client.run(os.getpid).items()}
    killed_at = []

    def kill_a_busy_worker(so_far):
        busy = [address for address, tasks in client.processing().items() if tasks]
        if so_far.games > 5000 and busy and not killed_at:
            at[busy[0]].kill()
            killed_at.append(so_far.games)

    assert local == result(Bataille(), 60_000, scheduler=scheduler, progress=kill_a_busy_worker)
    assert killed_at[0] < 60_000
    assert len(client.nthreads()) == 1


def test_a_scheduler_without_workers_is_refused(scheduler, monkeypatch):
    monkeypatch.setattr("tablee.simulation.workers.WORKER_WITHIN", 0.2)
    with refused("no_workers", scheduler):
        simulate(Bataille(), 10, scheduler=scheduler)


def test_an_unreachable_scheduler_is_named(monkeypatch):
    monkeypatch.setattr("tablee.simulation.workers.CONNECT_WITHIN", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with refused("scheduler_unreachable", address):
            simulate(Bataille(), 10, scheduler=address)


@pytest.mark.parametrize("address", ["", "8786", "127.0.0.1", "127.0.0.1:99999"])
def test_an_address_needs_a_host_and_a_port(address):
    with refused("bad_scheduler"):
        simulate(Bataille(), 10, scheduler=address)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with refused("missing_extra", ".[cluster]"):
        simulate(Bataille(), 10, scheduler="tcp://127.0.0.1:1")
