import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import Future

import pytest

from tablee.processes import process_pool, result_of

PROGRAM = """
from tablee.processes import process_pool

for _ in range(5):
    with process_pool(2, "worker_died") as pool:
        large = [pool.submit(bytes, 30_000_000) for _ in range(20)]
        large[0].result()
print("stopped")
"""


@pytest.mark.slow
def test_a_pool_stops_even_while_a_worker_is_sending_a_large_result():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, timeout=120)
    assert (done.stdout.strip(), done.stderr) == (b"stopped", b"")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send itself a Ctrl-C")
def test_ctrl_c_leaves_no_future_locked():
    class Interrupted(threading.Condition):
        def __init__(self):
            super().__init__()
            self.acquire = self.acquire_at_ctrl_c

        def acquire_at_ctrl_c(self):
            self.acquire = self._lock.acquire
            self.acquire()
            signal.raise_signal(signal.SIGINT)

    future = Future()
    future._condition = Interrupted()
    with pytest.raises(KeyboardInterrupt):
        result_of(future)
    assert not future._condition._is_owned()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a Ctrl-C to one process")
def test_a_worker_takes_no_notice_of_ctrl_c_while_it_starts():
    with process_pool(1, "worker_died") as pool:
        others = set(multiprocessing.active_children())
        future = pool.submit(abs, -1)
        (worker,) = set(multiprocessing.active_children()) - others
        os.kill(worker.pid, signal.SIGINT)
        assert result_of(future) == 1
