import subprocess
import sys

PROGRAM = """
from tablee.processes import process_pool

for _ in range(5):
    with process_pool(2, "worker_died") as pool:
        large = [pool.submit(bytes, 30_000_000) for _ in range(20)]
        large[0].result()
print("stopped")
"""


def test_a_pool_stops_even_while_a_worker_is_sending_a_large_result():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, timeout=120)
    assert (done.stdout.strip(), done.stderr) == (b"stopped", b"")
