"""Break things under a hosted Tablée, and check that no game suffers: `python -m scripts.faults`.

Name some parts to run only those. All is on loopback. It needs Linux, nginx and openssl, and root
to make a small disk to fill.
"""

import sys
import tempfile
from pathlib import Path

from scripts.faults import disk, encodings, nodes, outages, tls

PARTS = {"nodes": nodes, "disk": disk, "outages": outages, "encodings": encodings, "tls": tls}

if __name__ == "__main__":
    names = sys.argv[1:] or list(PARTS)
    if not set(names) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    for name in names:
        with tempfile.TemporaryDirectory() as temporary:
            PARTS[name].check(Path(temporary))
