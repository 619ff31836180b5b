"""The lab runs in one low-priority process, so that a class cannot slow a table."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import Executor, ProcessPoolExecutor


def new_lab_process() -> Executor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(19)

    def leave_with_the_server() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=leave_with_the_server, daemon=True).start()
