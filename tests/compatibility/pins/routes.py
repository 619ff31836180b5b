"""The server: its routes, the options and presets that it offers, and its socket's messages."""

import json
import re

from websockets.sync.client import connect

from tests.compatibility.pins.plain_data import paths
from tests.serving import PATIENCE_S


def routes(client):
    description = client.call("GET", "/schema/openapi.json")
    schemas = description["components"]["schemas"]
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {re.sub('{.*?}', '*', path)}"
            yield from (f"{route} {fact}" for fact in _operation(operation, schemas))
    for page in ("/", "/t/*"):
        response = client.request("GET", page.replace("*", client.open("barbu", 4).id))
        yield f"GET {page} answers {response.status_code} {response.headers['content-type']}"


def _operation(operation, schemas):
    for parameter in operation.get("parameters", ()):
        if parameter["in"] == "query":
            yield f"takes ?{parameter['name']}{', required' if parameter['required'] else ''}"
    for body in operation.get("requestBody", {}).get("content", {}).values():
        yield from _fields(body["schema"], "body", schemas)
    for status, response in operation["responses"].items():
        if status.startswith("2"):
            yield f"answers {status} {' '.join(response.get('content', ()))}".strip()
            for body in response.get("content", {}).values():
                yield from _fields(body["schema"], "answer", schemas)


def _fields(schema, path, schemas, within=()):
    """A line for each type that a field may have. A schema that holds itself is told once."""
    if name := schema.get("$ref", "").rpartition("/")[2]:
        if name not in within:
            yield from _fields(schemas[name], path, schemas, (*within, name))
        return
    for choice in schema.get("oneOf", ()):
        yield from _fields(choice, path, schemas, within)
    for key, field in schema.get("properties", {}).items():
        yield from _fields(field, f"{path}.{key}", schemas, within)
    for item in [*schema.get("prefixItems", ()), schema.get("items")]:
        if item:
            yield from _fields(item, f"{path}[]", schemas, within)
    if schema.get("additionalProperties"):
        yield from _fields(schema["additionalProperties"], f"{path}.*", schemas, within)
    if path.startswith("body"):
        if "properties" in schema:
            yield f"{path} requires {', '.join(sorted(schema['required'])) or 'nothing'}"
        if "default" in schema:
            yield f"{path} is by default {json.dumps(schema['default'])}"
    yield from (f"{path}: {kind}" for kind in _kinds(schema))


def _kinds(schema):
    if "const" in schema or "enum" in schema:
        return map(json.dumps, schema.get("enum") or [schema["const"]])
    if schema.keys() & {"oneOf", "properties", "items", "prefixItems"}:
        return []  # their parts have been told
    kinds = schema.get("type", "anything")
    return [kinds] if isinstance(kinds, str) else kinds


def options_and_presets(client):
    for game in client.call("GET", "/api/games"):
        for preset in game["presets"]:
            rules = json.dumps(preset["rules"], sort_keys=True)
            yield f"{game['name']} preset {preset['name']}: {preset['players']} players, {rules}"
        for option in game["options"]:
            name = f"{game['name']} option {option['name']}"
            yield from (f"{name} takes {choice['value']}" for choice in option["choices"])
            yield from (f"{name} has {inner['name']}" for inner in option["group"])


def socket_messages(client):
    """Flip until a pair shows and slap it: that makes the server send every type of message."""
    table = client.open("egyptienne", 2, "Ana", "Bo", rules={"decks": 2, "mummy": "always"})
    state = table.state()
    while len(pile := state["view"]["pile"]) < 2 or pile[-1][0] != pile[-2][0]:
        if state["status"] != "playing":
            return socket_messages(client)
        legal = table.state(state["view"]["to_act"])["legal"]
        state = table.move(next(move for move in legal if move["type"] != "slap"))

    url = f"{client.url.replace('http', 'ws')}{table.path}/live"
    slap = {"type": "slap", "seat": 0, "reaction_ms": 300}
    heard = {}
    with connect(url, proxy=None) as socket:
        for message in (
            {"type": "hello", "token": table.tokens[0], "host_token": None, "lang": "en"},
            {"type": "move", "id": "no version"},
            {"type": "move", "id": 1, "version": state["version"], "move": slap},
        ):
            socket.send(json.dumps(message))
        while not heard.keys() >= {"state", "presence", "ping", "error", "result", "verdict"}:
            message = json.loads(socket.recv(PATIENCE_S))
            heard.setdefault(message["type"], message)
            if message["type"] == "ping":
                socket.send(json.dumps({"type": "pong", "id": message["id"]}))
    # What a state holds is pinned with the routes and the games.
    heard["state"] = dict.fromkeys(heard["state"])
    return [f"{kind}: {path}" for kind, message in heard.items() for path in paths(message)]
