"""Write the pages' types from the table of routes: `python -m scripts.page_types`.

They go to `build/types/`, where `tsc --project .` finds them.
"""

import json
import re
from pathlib import Path
from typing import Any, get_args

from msgspec import inspect

from tablee.device.adapter import DEVICE_ROUTES
from tablee.games import GAMES
from tablee.games.base import View
from tablee.games.moves import Move
from tablee.server.openapi import answer_type
from tablee.service.route import Route
from tablee.service.routes import ROUTES
from tablee.tables.notices import PresenceMessage
from tablee.tables.pausing import ResumingMessage
from tablee.tables.reactions import ReactionMessage
from tablee.tables.slap_judge import VerdictMessage

FOLDER = Path(__file__).parents[1] / "build" / "types"
# Names that the browser, or `web/types.d.ts`, has for something else
RENAMED = {
    "State": "TableState",
    "Origin": "TableOrigin",
    "Set": "SetOption",
    "Result": "GroupResult",
}
SCALARS = {
    inspect.AnyType: "any",
    inspect.RawType: "any",
    inspect.BoolType: "boolean",
    inspect.BytesType: "string",
    inspect.DateType: "string",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


class Declarations:
    def __init__(self) -> None:
        self.names: dict[type, str] = {}
        self.interfaces: list[str] = []

    def of(self, annotation: Any) -> str:
        return self._name(inspect.type_info(annotation))

    def _name(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.Metadata():
                return self._name(kind.type)
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self._name, kind.types)))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.CollectionType():
                return f"Array<{self._name(kind.item_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(self._name, kind.item_types))}]"
            case inspect.NamedTupleType():
                return f"[{', '.join(self._name(field.type) for field in kind.fields)}]"
            case inspect.DictType():
                return f"Record<string, {self._name(kind.value_type)}>"
            case inspect.StructType() if kind.cls in get_args(Move):
                return "Move"
            case inspect.StructType():
                return self.names.get(kind.cls) or self._declare(kind)
        return SCALARS[type(kind)]

    def _declare(self, kind: inspect.StructType) -> str:
        name = RENAMED.get(kind.cls.__name__, kind.cls.__name__)
        if name in self.names.values():
            raise SystemExit(f"Two of the routes' types are called {name}. Rename {kind.cls}.")
        self.names[kind.cls] = name
        # A default may be left out of a request, and of an answer that omits its defaults.
        may_omit = kind.forbid_unknown_fields or kind.cls.__struct_config__.omit_defaults
        fields = [f"{kind.tag_field}: {json.dumps(kind.tag)}"] if kind.tag else []
        for field in kind.fields:
            mark = "?" if may_omit and not field.required else ""
            fields.append(f"{field.encode_name}{mark}: {self._name(field.type)}")
        self.interfaces.append(f"interface {name} {{ {'; '.join(fields)} }}")
        return name


def signature_of(route: Route, types: Declarations) -> str:
    by_source = {route.source_of(name): one.annotation for name, one in route.parameters.items()}
    path = re.sub("{.*?}", "${string}", route.path) + "${string}" * ("query" in by_source)
    body = types.of(by_source["body"]) if "body" in by_source else "undefined"
    body = "Blob" if "file" in by_source else body
    return (
        f'  (method: "{route.method}", path: `{path}`, body?: {body}, token?: string,'
        f" language?: string, signal?: AbortSignal): Promise<{types.of(answer_type(route))}>;"
    )


def main() -> None:
    types = Declarations()
    # The longest paths come first, since `/tables/${string}` matches them too.
    routes = sorted([*ROUTES, *DEVICE_ROUTES], key=lambda route: -route.path.count("/"))
    api = ["interface Api {", *(signature_of(route, types) for route in routes), "}"]
    views = [View, *(type(game().view(None)) for game in GAMES.values())]
    for kind in (*views, PresenceMessage, ReactionMessage, ResumingMessage, VerdictMessage):
        types.of(kind)
    (FOLDER / "lib").mkdir(parents=True, exist_ok=True)
    (FOLDER / "api.d.ts").write_text("\n".join([*types.interfaces, *api, ""]), "utf-8")
    (FOLDER / "lib" / "queues.d.ts").write_text("export const LONG: RegExp, BACKGROUND: RegExp;\n")


if __name__ == "__main__":
    main()
