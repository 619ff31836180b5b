import os
import signal
from contextlib import suppress

from playwright.sync_api import Error

from scripts import programs
from tests.web.devices import SHORT_LIVED, UNHURRIED

PHONE = {
    "viewport": {"width": 360, "height": 700},
    "has_touch": True,
    "locale": "en",
    "reduced_motion": "reduce",
}


class Mortal:
    """A whole browser with a profile on disk, to be killed as a phone kills one."""

    def __init__(self, browser, profile):
        self._chromium, self._profile = browser.browser_type, profile

    def start(self):
        self._context = self._chromium.launch_persistent_context(
            self._profile, executable_path=programs.chromium(), args=SHORT_LIVED, **PHONE
        )
        self._context.set_default_timeout(60_000)
        self._context.add_init_script(UNHURRIED)
        return self._context.new_page()

    def kill(self):
        session = self._context.browser.new_browser_cdp_session()
        for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
        with suppress(Error):
            self._context.close()
