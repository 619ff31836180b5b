"""Ids and tokens. A token is stored only as its digest."""

import hashlib
import re
import secrets


def new_id() -> str:
    """96 random bits: knowing an id is what lets one in."""
    return secrets.token_urlsafe(12)


def is_id(text: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z0-9_-]{16}", text))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
