"""Ways to put JSON-like data on a line."""

import hashlib
import json


def leaves(data, path=""):
    """Each value with its path, as in `view.hand[]`. A list also gives its length."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from leaves(value, f"{path}.{key}" if path else key)
    elif isinstance(data, list | tuple):
        yield path, len(data)
        for item in data:
            yield from leaves(item, f"{path}[]")
    else:
        is_whole = isinstance(data, float) and data.is_integer()
        yield path, int(data) if is_whole else data  # 5.0 and 5 are the same score


def paths(data):
    return {path for path, _value in leaves(data)}


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]
