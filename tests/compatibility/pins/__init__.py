"""What a release promises, as lines of text.

Each function here looks at Tablée from outside, through its public interfaces alone, and yields
one line for each fact that it finds. Later code may yield more lines, and must yield the old ones.
So add cases to these modules, and never change one that a release has pinned.
"""

from pathlib import Path

from tests.compatibility.pins import commands, library, play, routes

RELEASED = Path(__file__).parents[2] / "released"
RELEASES = [RELEASED / "0.1"]

PINS = {
    "library.txt": library.names_and_signatures,
    "results.txt": library.result_objects,
    "errors.txt": library.error_codes,
    "flags.txt": commands.flags,
    "printed.txt": commands.printed_json,
    "games.txt": play.views_and_events,
    "baseline.txt": play.baseline_moves,
    "environment.txt": play.environment,
}
# These are given a client of a running server.
SERVER_PINS = {
    "routes.txt": routes.routes,
    "options.txt": routes.options_and_presets,
    "socket.txt": routes.socket_messages,
}
