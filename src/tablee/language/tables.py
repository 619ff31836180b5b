"""Why a live table refuses a request."""

ERRORS: dict[str, str] = {}
