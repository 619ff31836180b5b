"""Seeded games: what the rules show, what `baseline` plays, and what the environment observes."""

import json
from collections import defaultdict
from itertools import combinations
from random import Random

from msgspec import to_builtins

from tablee import Choose, Collect, Flip, IllegalMove, Pass, Play, Slap, make_bot, new_game
from tablee.env import ACTIONS, barbu_env
from tests.compatibility.pins.plain_data import digest, leaves

MOST_MOVES = 500
EIGHT = ["tricks", "hearts", "queens", "barbu", "salad", "most-tricks", "first-last", "domino"]
USUAL = {"trick": 5, "heart": 5, "queen": 20, "king": 80, "tarot_king": 160}
USUAL |= {"most_tricks": -5, "first": 40, "last": 40}
REVERSED = {key: -price for key, price in USUAL.items()}
ZERO = dict.fromkeys(USUAL, 0)
MIXED = {"trick": 0, "heart": -5, "queen": 1, "king": 3, "tarot_king": -2, "first": -7}

# Each group is pinned as a whole, so new rules go in a new group. A table is (players, rules).
TABLES = {
    ("barbu", "fixed order"): [
        (4, {"contracts": EIGHT}),
        (5, {"contracts": EIGHT[::-1], "heart_lead": "last-resort", "stop_early": False}),
        (7, {"contracts": ["salad", "domino", "barbu", "first-last"], "tarot_king": True}),
    ],
    ("barbu", "chosen order"): [
        (3, {"contracts": EIGHT, "order": "chosen", "chooser_doubles": True, "deck": 32}),
        (3, {"contracts": ["queens", "domino"], "order": "chosen-by-all"}),
        (6, {"contracts": EIGHT, "order": "chosen", "decks": 1, "points": MIXED}),
    ],
    ("bataille", "two players"): [
        (2, {}),
        (2, {"deck": 32}),
        (2, {"deck": 32, "battle": "escalating", "winnings": "under"}),
        (2, {"deck": 32, "battle": "three-down", "running_out": "loses"}),
        (2, {"battle": "one-down", "winnings": "under-shuffled", "max_rounds": 40}),
        (2, {"deck": 32, "winnings": "under", "pickup": "seat-order"}),
    ],
    ("egyptienne", "with and without slaps"): [
        (2, {}),
        (3, {"slaps": [], "deck": 32}),
        (5, {"slaps": ["pair", "sandwich", "ten", "marriage"], "deck": 32}),
        (4, {"mummy": "always", "false_slap": 3, "deck": 32}),
        (8, {"decks": 2, "false_slap": 0, "deck": 32}),
        (5, {"slaps": ["pair", "sandwich", "marriage"], "mummy": "always", "deck": 32}),
        (4, {"slaps": ["pair", "sandwich", "marriage"], "false_slap": 5, "deck": 32}),
    ],
}
BASELINE_TABLES = {
    "usual prices": (4, {}),
    "reversed prices": (4, {"points": REVERSED}),
    "zero prices": (4, {"points": ZERO}),
    "mixed prices": (5, {"points": MIXED, "stop_early": False}),
    "hearts as a last resort": (3, {"heart_lead": "last-resort", "deck": 32}),
    "two decks": (6, {}),
    "the tarot king": (7, {"tarot_king": True}),
    "the tarot king, reversed prices": (8, {"tarot_king": True, "points": REVERSED}),
    "the tarot king, zero prices": (10, {"tarot_king": True, "points": ZERO}),
    "chosen and doubled": (4, {"order": "chosen", "chooser_doubles": True}),
}
ENVIRONMENT_TABLES = {
    "default": (4, {}),
    "chosen and doubled": (3, {"contracts": EIGHT, "order": "chosen", "chooser_doubles": True}),
    "the tarot king": (7, {"contracts": ["salad", "domino"], "tarot_king": True}),
}


def views_and_events():
    """A digest for each field, of the values that it has had move after move."""
    for (name, group), tables in TABLES.items():
        values = defaultdict(list)
        for seed, (players, rules) in enumerate(tables):
            game, rng = new_game(name, players, rules), Random(seed)
            while not game.is_over and len(game.moves) < MOST_MOVES:
                refusal = _refusal(game, rng)
                events = to_builtins(game.apply(game.draw_chance(rng) or _random_move(game, rng)))
                for path, value in leaves(_shown(game, events, rng) | {"refusal": refusal}):
                    values[path].append((len(game.moves), value))
                for one, other in combinations(events, 2):
                    yield f"{name}: event {one['type']} may come before {other['type']}"
        for path, seen in values.items():
            yield f"{name}, {group}: {path} {digest(seen)}"


def _shown(game, events, rng):
    view = to_builtins(game.view(rng.choice([None, game.to_act, *range(game.players)])))
    summary = game.summary()
    shown = {"move": to_builtins(game.moves[-1]), "to_act": game.to_act}
    for key, fields in ("view", view), ("summary", summary):
        shown[key] = fields | {"legal": sorted(fields["legal"], key=json.dumps)}
    for event in events:
        shown.setdefault(f"event {event['type']}", []).append(event)
    return shown


def _random_move(game, rng):
    moves = sorted(game.legal_moves(), key=repr)
    slaps = [move for move in moves if isinstance(move, Slap)]
    # The ruling on a player who slaps falsely with his last card in hand is not pinned.
    kept = [slap for slap in slaps if game.view(None).packs[slap.seat] != 1]
    others = [move for move in moves if move not in slaps]
    is_pair = kept and len(pile := game.view(None).pile) > 1 and pile[-1][0] == pile[-2][0]
    return rng.choice(kept if kept and rng.random() < (0.8 if is_pair else 0.1) else others)


def _refusal(game, rng):
    """The code with which a move is refused, drawn at random from those that are not legal."""
    seat = rng.choice([game.to_act or 0, rng.randrange(game.players + 1)])
    card = rng.choice("789TJQKA") + rng.choice("CDHS")
    moves = [Flip(seat), Slap(seat), Collect(seat), Pass(seat), Play(seat, card)]
    move = rng.choice([*moves, Choose(seat, rng.choice(EIGHT))])
    if move in game.legal_moves():
        return None
    try:
        game.apply(move)
    except IllegalMove as error:
        return error.code
    return "accepted"


def baseline_moves():
    bot = make_bot("baseline")
    for label, (players, rules) in BASELINE_TABLES.items():
        moves = defaultdict(list)
        for seed in range(3):
            game, rng = new_game("barbu", players, {"contracts": EIGHT} | rules), Random(seed)
            while not game.is_over:
                view = game.view(game.to_act)
                move = game.draw_chance(rng) or bot.choose(view)
                game.apply(move)
                if view.legal:
                    moves[view.contract or "choosing"].append(to_builtins(move))
        for contract, played in moves.items():
            yield f"{label}: {contract}, {len(played)} moves {digest(played)}"


def environment():
    for number, action in enumerate(ACTIONS):
        yield f"action {number} is {action}"
    for label, (players, rules) in ENVIRONMENT_TABLES.items():
        env, rng, seen = barbu_env(players, rules), Random(1), defaultdict(list)
        env.reset(seed=1)
        yield f"{label}: {env.metadata['name']} for {', '.join(env.possible_agents)}"
        yield f"{label}: actions {env.action_space('player_0').n}"
        for key, box in env.observation_space("player_0").items():
            yield f"{label}: {key} is {box.shape} {box.dtype} up to {box.high.max()}"
        for agent in env.agent_iter():
            observed, reward, is_over, _is_cut, _info = env.last()
            seen["agents"].append(agent)
            seen["rewards"].append(float(reward))
            seen["observations"].append(observed["observation"].tolist())
            seen["masks"].append(observed["action_mask"].tolist())
            allowed = observed["action_mask"].nonzero()[0].tolist()
            env.step(None if is_over else rng.choice(allowed))
        for key, values in seen.items():
            yield f"{label}: {key} {digest(values)}"
