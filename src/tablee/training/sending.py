"""A deal as a code, to go in a link. A link is kept for years, so this is a stored format."""

import base64
import re
import zlib
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from tablee.bots import check_bot_name
from tablee.errors import TableeError
from tablee.language.player_names import clean_name, with_blanks_shown
from tablee.records.json_text import convert, parse_json
from tablee.training.lone_deal import LoneDeal

MAX_CODE = 7_000  # letters, so that it fits in a link
_MAX_UNPACKED = 50_000


# Why a sender's score is no contest: it has doubles in it; he knew the cards; he had other rivals
# than one level of bot; or the deal was shared out, and not played.
Uneven: TypeAlias = Literal["doubles", "known_cards", "other_rivals", "unplayed"]


class Sent(Struct, frozen=True, omit_defaults=True):
    deal: LoneDeal
    sender: str
    score: float  # his
    uneven: Uneven | None = None


def code_for(sent: Sent) -> str:
    """Encode a deal for a link. It is no secret, but no card can be read in it by accident."""
    return base64.urlsafe_b64encode(zlib.compress(msgspec.json.encode(sent))).decode().rstrip("=")


def read_code(code: str) -> Sent:
    """What a message has added after the code, such as a full stop, is ignored."""
    letters = re.split(r"[^A-Za-z0-9_-]", code.strip())[0]
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(letters + "A" * (-len(letters) % 4))
        text = unpacker.decompress(packed, _MAX_UNPACKED).decode()
        sent = convert(parse_json(text), Sent)
        game = sent.deal.begin()
        check_bot_name(sent.deal.rivals)
        if not unpacker.eof or game.view(sent.deal.seat).deals_in_all != 1:
            raise ValueError("not one whole deal")
        uneven = "doubles" if game.rules.doubling != "none" else sent.uneven  # in an older link
        return Sent(sent.deal, clean_name(with_blanks_shown(sent.sender)), sent.score, uneven)
    except (TableeError, ValueError, zlib.error):
        raise TableeError("bad_deal_link") from None
