"""The words of the bots and the coach."""

from tablee.language import N_

ERRORS = {
    "unknown_bot": N_("There is no bot called {given}."),
}
