"""Answer each line, a seed and a view, with the place of `expert`'s move and the time it took.

`rivals.py` runs this on the source of a release.
"""

import json
import sys
import time
from random import Random

import msgspec

from tablee import BarbuView, make_bot
from tablee.bots import warmup

if __name__ == "__main__":
    warmup.wait()
    for line in sys.stdin:
        seed, view = msgspec.json.decode(line, type=tuple[int, BarbuView])
        start = time.process_time()
        move = make_bot("expert", Random(seed)).choose(view)
        print(json.dumps([view.legal.index(move), time.process_time() - start]), flush=True)
