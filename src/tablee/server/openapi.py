"""The OpenAPI description, made from the table of routes."""

from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from inspect import getdoc
from typing import Any, get_args, get_origin

import msgspec

from tablee.service.route import Route
from tablee.service.routes import FOR_PROGRAMS, ROUTES


class Error(msgspec.Struct):
    error: str
    message: str


def answer_type(route: Route) -> Any:
    """What a generator yields is sent as a list."""
    kind = route.result_type
    return list[get_args(kind)[0]] if get_origin(kind) is Iterator else kind  # type: ignore[misc]


@cache
def describe_routes() -> dict[str, Any]:
    kinds = [Error, *map(answer_type, ROUTES)]
    for route in ROUTES:
        kinds += [
            route.parameters[name].annotation for name in _named(route, "body", "path", "query")
        ]
    found, components = msgspec.json.schema_components(
        kinds, ref_template="#/components/schemas/{name}"
    )
    schemas, paths = dict(zip(kinds, found, strict=True)), dict[str, Any]()
    for route in ROUTES:
        paths.setdefault(f"/api{route.path}", {})[route.method.lower()] = _operation(route, schemas)
    about = "Live tables and score sheets. The WebSocket is described in docs/api.md."
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tablée", "version": version("tablee"), "description": about},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _named(route: Route, *sources: str) -> list[str]:
    return [name for name in route.parameters if route.source_of(name) in sources]


def _operation(route: Route, schemas: dict[Any, Any]) -> dict[str, Any]:
    def as_json(kind: Any) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": schemas[kind]}}}

    def parameter(name: str) -> dict[str, Any]:
        source, schema = route.source_of(name), schemas[route.parameters[name].annotation]
        return {"name": name, "in": source, "required": source == "path", "schema": schema}

    kind = answer_type(route)
    answer: dict[str, Any] = {"description": "Done."}
    if kind in (str, bytes):
        answer["content"] = {"text/csv": {}}
    elif kind is not None:
        answer |= as_json(kind)
    operation: dict[str, Any] = {
        "operationId": route.handler.__qualname__,
        "tags": ["For programs" if route in FOR_PROGRAMS else "For the pages"],
        "description": getdoc(route.handler) or "",
        "parameters": [parameter(name) for name in _named(route, "path", "query")],
        "responses": {
            str(route.status): answer,
            "default": {"description": "A refusal: see docs/errors.md.", **as_json(Error)},
        },
    }
    for name in _named(route, "body"):
        operation["requestBody"] = as_json(route.parameters[name].annotation)
    if "file" in route.parameters:
        operation["requestBody"] = {"content": {"application/octet-stream": {}}}
    if "token" in route.parameters:
        operation["security"] = [{"token": []}, {}]
    return operation
