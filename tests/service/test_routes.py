"""A route is one entry and one function, for the server and the device alike."""

import asyncio
import json

from litestar.testing import TestClient
from msgspec import Struct

from tablee.device.adapter import DeviceAdapter
from tablee.server.app import create_app
from tablee.server.config import Config
from tablee.server.openapi import describe_routes
from tablee.service.route import Route
from tablee.service.routes import ROUTES
from tablee.tables.memory_store import MemoryStore


class Greeting(Struct):
    word: str


def greet(seat: int, wanted: Greeting, times: int = 1) -> Greeting:
    """Greet a seat."""
    return Greeting(f"{wanted.word * times} {seat}")


def test_a_new_route_is_served_described_and_answered_on_a_device():
    ROUTES.append(Route("POST", "/greetings/{seat}", greet, 201))
    target, body = "/greetings/3?times=2", b'{"word": "ho"}'
    describe_routes.cache_clear()
    try:
        with TestClient(create_app(Config("127.0.0.1", 0), MemoryStore())) as client:
            served = client.post(f"/api{target}", content=body)
            described = client.get("/schema/openapi.json").json()["paths"]["/api/greetings/{seat}"]
        asked = DeviceAdapter("", MemoryStore()).answer(
            "POST", target, memoryview(body), "", "en", False
        )
        status, text, _is_json = asyncio.run(asked)
    finally:
        ROUTES.pop()
        describe_routes.cache_clear()
    assert (served.status_code, served.json()) == (201, {"word": "hoho 3"})
    assert (status, json.loads(text)) == (201, {"word": "hoho 3"})
    assert "Greet a seat." in json.dumps(described)
