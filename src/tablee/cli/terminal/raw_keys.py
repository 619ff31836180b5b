"""One key press, with a time limit, on Windows and on POSIX.

The terminal libraries that offer this first question the terminal, and stall for seconds on one
that does not answer.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

END_OF_INPUT = "\x04"

if sys.platform == "win32":
    import msvcrt
    import time

    @contextmanager
    def unbuffered() -> Iterator[None]:
        yield

    def read_key(seconds: float | None) -> str | None:
        start = time.monotonic()
        while not msvcrt.kbhit():
            if seconds is not None and time.monotonic() - start >= seconds:
                return None
            time.sleep(0.002)
        key = msvcrt.getwch()
        return key + msvcrt.getwch() if key in "\x00\xe0" else key  # an arrow comes in two

else:
    import os
    import select
    import termios
    import tty

    @contextmanager
    def unbuffered() -> Iterator[None]:
        """Keys arrive as they are pressed, unechoed. Ctrl-C still interrupts."""
        before = termios.tcgetattr(sys.stdin)
        try:
            tty.setcbreak(sys.stdin, termios.TCSANOW)
            yield
        finally:
            with suppress(termios.error):  # the window may be gone
                termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)

    def read_key(seconds: float | None) -> str | None:
        # A Ctrl-C that comes just before a wait is only seen after it, so none is endless.
        while not select.select([sys.stdin], [], [], 0.2 if seconds is None else seconds)[0]:
            if seconds is not None:
                return None
        key = os.read(sys.stdin.fileno(), 1)
        if key == b"\x1b" and select.select([sys.stdin], [], [], 0)[0]:
            key += os.read(sys.stdin.fileno(), 8)  # an arrow is not the letters that spell it
        return key.decode(errors="replace") or END_OF_INPUT
