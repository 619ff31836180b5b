"""What a device stores, read and written from outside its pages' code."""

import json

_NAME = """`tablee ${
  /\\/tablee\\//.test(location.pathname) ? new URL(".", location.href).pathname : "served"
}`"""

# The journal is read first, since a write leaves it only once the database has it.
_DUMP = f"""async (wanted) => {{
  const name = {_NAME}, prefix = `${{name}} journal `;
  const journal = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
  const dump = {{ journal: journal.map(([key, text]) => [key.slice(prefix.length), text]) }};
  const answer = (request) => new Promise((done) => {{
    request.onsuccess = request.onerror = () => done(request.result);
  }});
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.transaction.abort();
  const database = await answer(opening);
  if (!database) return dump;
  const names = wanted ?? [...database.objectStoreNames];
  const transaction = database.transaction(names);
  for (const store of names.map((one) => transaction.objectStore(one))) {{
    const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
    dump[store.name] = keys.map((key, place) => [key, texts[place]]);
  }}
  database.close();
  return dump;
}}"""

_WRITE = f"""(things) => {{
  for (const [key, value] of Object.entries(things)) {{
    const newValue = JSON.stringify({{ at: Date.now() + 2, value }});
    const name = `${{{_NAME}}} journal ${{key}}`;
    localStorage.setItem(name, newValue);
    dispatchEvent(new StorageEvent("storage", {{ key: name, newValue }}));
  }}
}}"""


def dump(page, stores=None):
    """Each object store by key, with the writes that still wait. Moves are by table."""
    found = page.evaluate(_DUMP, stores)
    found = {name: {key: json.loads(text) for key, text in rows} for name, rows in found.items()}
    small, moves = found.get("small", {}), {}
    for key, some in found.get("moves", {}).items():
        moves.setdefault(key.partition(":")[0], []).extend(some)
    found["moves"] = moves
    for key, entry in found.pop("journal").items():
        small[key] = max(small.get(key, entry), entry, key=lambda one: one["at"])
    return found | {
        "small": {k: one["value"] for k, one in small.items() if one["value"] is not None}
    }


def stored(page):
    """The small things."""
    return dump(page, ["small"])["small"]


def is_on_disk(page):
    """Whether the database has every small write."""
    return " journal " not in page.evaluate("Object.keys(localStorage).join()")


def store(page, **things):
    """Write small things, as another tab would. None deletes one."""
    page.evaluate(_WRITE, things)


def forget_games(page):
    if page.url != "about:blank":
        store(page, **{key: None for key in stored(page) if key.startswith(("game:", "line:"))})


def store_as_before(page, **entries):
    """Write to `localStorage`, as the releases before the one database did."""
    for key, value in entries.items():
        keep = "([key, text]) => (localStorage[`tablee:${key}`] = text)"
        page.evaluate(keep, [key, json.dumps(value)])
