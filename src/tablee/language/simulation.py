"""The words for simulations: their errors, and what the terminal and the plots both say."""

from collections.abc import Iterator, Mapping
from typing import Any

from tablee.games import AnyGame
from tablee.language import N_, _, current_language, ngettext
from tablee.language.games import WORDS
from tablee.language.options import value_title
from tablee.language.words import CLASSIC, OptionWords

ERRORS = {
    "bots_need_barbu": N_("Only Barbu takes bots: the Batailles leave nothing to choose."),
    "bots_for_seats": N_("Name one bot for all the seats, or one for each of the {count}."),
    "reflexes_need_slaps": N_("Reflexes only count in the Bataille égyptienne."),
    "bad_reflexes": N_(
        "Reflexes are {count} numbers, one a seat, from 0 to a billion and not all zero."
    ),
    "bad_deal_rank": N_(
        "{given} is not a rank. A deal is written with 2 to 9, T, J, Q, K and A, without suits."
    ),
    "bad_deal_packs": N_("A deal has two packs or more, none of them empty, as in K72/A94."),
    "deal_for_seats": N_("This deal has {packs} packs, for {count} players."),
    "deal_needs_bataille": N_("Only the two Batailles can be played from a given deal."),
    "plain_card_needs_rank": N_(
        "“-” stands for a plain card only in egyptienne with --rule slaps=. Here, give its rank."
    ),
    "deal_not_whole": N_("A record needs the whole deck, and this deal has other cards."),
    "no_deals": N_("There is no deal to play. Write one on each line, as in K72/A94."),
    "deals_read_once": N_("--compare reads the deals twice, so they must be in a file."),
    "deal_not_kept": N_(
        "Of given deals, only those of the longest games are kept. Simulate this deal alone."
    ),
    "games_not_kept": N_("To have a row for each game, simulate with keep=True."),
    "no_figures": N_("No game of this run has that figure, so there is no quantile."),
    "bad_plot_name": N_("The name of a plot ends in .png, .svg or .pdf, unlike {given}."),
    "same_file_twice": N_("{path} is named for two things. Give each a file of its own."),
    "would_replace": N_(
        "{path} holds something else, which would be lost. Give another name, or delete it first."
    ),
    "missing_extra": N_('This needs an extra: pip install ".[{name}]"'),
    "bad_scheduler": N_("{given} is not a scheduler's address, such as tcp://127.0.0.1:8786."),
    "scheduler_unreachable": N_("No Dask scheduler answers at {given}."),
    "no_workers": N_("The scheduler at {given} has no worker. Start one with dask worker."),
    "cluster_failed": N_(
        "The cluster failed ({reason}). Check that it still runs, with this Tablée on every worker."
    ),
    "process_died": N_("A process of the simulation stopped. With --jobs 1 you may see why."),
}


def figure(value: float | None, decimals: int = 0) -> str:
    """Format a number with its thousands set apart, or a dash if there is none."""
    if value is None:
        return "–"
    text = f"{value:z,.{decimals}f}"
    return text.replace(",", "\xa0").replace(".", ",") if current_language() == "fr" else text


def brief(value: float | None) -> str:
    """Format a number, with one decimal if it needs one."""
    return figure(value, 1 if value and round(value, 1) % 1 else 0)


def percent(share: float) -> str:
    """What is rare is not rounded to never, nor what is usual to always."""
    rarity = min(share, 1 - share)
    decimals = next((n for n in range(1, 12) if not 0 < rarity < 10 ** -(n + 2)), 12)
    return _("{figure}%", figure=figure(100 * share, decimals))


def interval(low: float, high: float) -> str:
    """Format a rate's interval, with enough decimals to tell its ends apart."""
    decimals = next((n for n in range(1, 9) if high - low >= 2 * 10 ** -(n + 2)), 9)
    return _("{low} to {high}%", low=figure(100 * low, decimals), high=figure(100 * high, decimals))


def rules_in_words(game: AnyGame) -> str:
    """The options that differ from their defaults. `simulation/naming.py` knows the presets too."""
    return " · ".join(_changes(game, game.rules.to_options())) or _(CLASSIC[0])


def _changes(game: AnyGame, options: Mapping[str, Any], group: str = "") -> Iterator[str]:
    for name, value in options.items():
        words = WORDS[game.name].options[group + name]
        if words.in_words:
            told = words.in_words(game)
        elif isinstance(value, Mapping):
            yield from _changes(game, value, f"{name}.")
            continue
        else:
            values = value if isinstance(value, list) else [value]
            told = ", ".join(_value_in_words(words, one) for one in values)
        yield _("{option}: {value}", option=_(words.title), value=told or _("none"))


def _value_in_words(words: OptionWords, value: Any) -> str:
    has_title = isinstance(value, bool) or value in words.values
    return value_title(words, value) if has_title else str(value)


def games_from(games: int, seed: int) -> str:
    return ngettext(
        "{games} game, from seed {seed}",
        "{games} games, from seed {seed}",
        games,
        games=figure(games),
        seed=seed,
    )
