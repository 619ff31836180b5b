"""Bounded, seeded damage to each kind of file and link: it is read, or refused in words."""

import asyncio
import base64
import gzip
import io
import json
import tomllib
import zipfile
import zlib
from pathlib import Path
from random import Random

import msgspec
import pytest
import tomli_w

from tablee import Bataille, Record, TableeError, new_game, read_records, speaking
from tablee.device.adapter import DeviceAdapter
from tablee.language.names import printable
from tablee.records.files import read_text
from tablee.records.rules_file import format_rules, parse_rules
from tablee.scorepad.files.export import write_sheet
from tablee.service.catalogue import describe_table
from tablee.service.sheet_import import imported, previewed
from tablee.service.training import DealWanted, offer
from tablee.simulation.deals import deal_lines, read_deals
from tablee.tables.memory_store import MemoryStore
from tests.compatibility.releases import RELEASED
from tests.compatibility.test_first_release import RELEASE
from tests.groups.club import FIRST_FORMAT
from tests.junk import CLUB, CLUB_RECORD, TRIES, damaged, spliced
from tests.training.pins import A_CODE

SHEETS = Path(__file__).parent / "scorepad"


def read_records_file(path):
    for outcome in read_records(path):
        if isinstance(outcome, TableeError):
            raise outcome
        Record.from_json(outcome.to_json()).game.view(0)


def read_rules_file(path):
    for game, rules in parse_rules(read_text(path, 10**6)).items():
        describe_table(new_game(game, None, rules.to_options()))
        format_rules(rules).encode()


def read_sheet_file(path):
    msgspec.json.encode(previewed(path.read_bytes(), "{}", "{}"))
    pad, _remarks = imported(path.read_bytes(), "{}", "{}", "")
    write_sheet(pad, whole=True)


def read_deals_file(path):
    assert list(read_deals(Bataille(), deal_lines(path)))


def read_link(path):
    offer(DealWanted(code=path.read_bytes().decode(errors="replace")))


def read_device_file(path):
    """Its games, which must then open. The pages check the rest."""

    async def ask(engine, method, target, body=b""):
        answer = await engine.answer(method, target, memoryview(body), "", "en", False)
        assert answer.status < 500, target
        return answer

    async def restore():
        engine = DeviceAdapter("https://example.org/#", store := MemoryStore())
        answer = await ask(engine, "POST", "/device/games", path.read_bytes())
        if answer.status != 200:
            raise TableeError("damaged_device_file")
        for kind, more in (("table", "record"), ("sheet", "csv")):
            for one in await store.latest_ids(kind, 100):
                assert (await ask(engine, "GET", f"/{kind}s/{one}")).status == 200
                await ask(engine, "GET", f"/{kind}s/{one}/{more}")

    asyncio.run(restore())


def read_group_file(path):
    """All that the group's pages would then ask for."""

    async def ask(method, target, body=b"", token=""):
        answer = await engine.answer(method, target, memoryview(body), token, "fr", False)
        assert answer.status < 500, target
        return json.loads(answer.text)

    async def look():
        group = await ask("POST", "/groups/import", path.read_bytes())
        if "error" in group:
            raise TableeError("damaged_group_file")
        at = f"/groups/{group['id']}"
        evening = ((await ask("GET", at, token=group["token"]))["latest"] or {}).get("evening")
        for target in at + "/figures", at + "/results", at + "/workbook", f"/evenings/{evening}":
            await ask("GET", target, token=group["token"])

    engine = DeviceAdapter("", MemoryStore())
    asyncio.run(look())


def in_gzip(content, rng):
    return gzip.compress(in_json(gzip.decompress(content), rng))


def in_json(content, rng):
    return json.dumps(damaged(json.loads(content), rng)).encode()


def in_toml(content, rng):
    try:
        return tomli_w.dumps(damaged(tomllib.loads(content.decode()), rng)).encode()
    except (TypeError, AttributeError, ValueError):  # TOML cannot say that
        return in_toml(content, rng)


def in_workbook(content, rng):
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(out := io.BytesIO(), "w") as new,
    ):
        chosen = rng.choice(
            [name for name in old.namelist() if "sheet1.xml" in name or "Strings" in name]
        )
        for name in old.namelist():
            parts = old.read(name).split(b">")
            if name == chosen:
                place = rng.choice([n for n, part in enumerate(parts) if part[:1] != b"<"])
                text, mark, tag = parts[place].partition(b"<")
                parts[place] = spliced(text, rng) + mark + tag
            new.writestr(name, b">".join(parts))
    return out.getvalue()


def in_link(content, rng):
    sent = zlib.decompress(base64.urlsafe_b64decode(content + b"=="))
    return base64.urlsafe_b64encode(zlib.compress(in_json(sent, rng)))


def in_device_file(content, rng):
    """A game's settings, moves and sheet are texts of JSON within the JSON."""
    games = json.loads(content)
    table, sheet = (rng.choice(list(games[kind].values())) for kind in ("tables", "sheets"))
    holder = rng.choice([table, sheet, rng.choice(table[2])])
    holder[1] = in_json(holder[1], rng).decode()
    return json.dumps(games).encode()


def _device_games():
    file = json.loads((RELEASED / "device-2/file.json").read_bytes())
    return json.dumps({kind: file[kind] for kind in ("tables", "sheets")}).encode()


# By a file's name: its reader, the good file, and the ways to damage it besides `spliced`
FILES = {
    **{
        name: (read_records_file, (RELEASE / name).read_bytes(), [in_json])
        for name in ("barbu.json", "egyptienne.json")
    },
    "club.json": (read_records_file, json.dumps(CLUB_RECORD).encode(), [in_json]),
    "records.jsonl": (read_records_file, (RELEASE / "records.jsonl").read_bytes(), []),
    "rules.toml": (read_rules_file, (RELEASE / "rules.toml").read_bytes(), [in_toml]),
    "club.toml": (read_rules_file, format_rules(CLUB).encode(), [in_toml]),
    **{
        path.name: (read_sheet_file, path.read_bytes(), [])
        for path in [RELEASE / "sheet.csv", *sorted(SHEETS.glob("*/*.csv"))]
        if path.name != "two-evenings.csv"
    },
    **{
        path.name: (read_sheet_file, path.read_bytes(), [in_workbook])
        for path in sorted(SHEETS.glob("saved/*.xlsx"))
    },
    "deals.txt": (read_deals_file, b'# Ours\nAK72/QJ93\n"K 10 2 / A 9 4";\nT5/T6\n', []),
    "link": (read_link, A_CODE.encode(), [in_link]),
    "club.tablee": (read_group_file, gzip.compress(FIRST_FORMAT.read_bytes(), mtime=0), [in_gzip]),
    "device.json": (read_device_file, _device_games(), [in_json, in_device_file]),
}


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_read_or_refused_in_words(name, tmp_path):
    (read, good, ways), path, rng = FILES[name], tmp_path / name, Random(name)
    path.write_bytes(good)
    read(path)
    refusals = []
    for _ in range(5 * TRIES):
        path.write_bytes(rng.choice([spliced, *ways, *ways])(good, rng))
        with speaking(rng.choice(["en", "fr"])):
            try:
                read(path)
            except TableeError as error:
                refusals.append(str(error))
    assert refusals
    assert all(message == printable(message) for message in refusals)
