"""A deal as a code, to go in a link. A link is kept for years, so this is a stored format."""

import base64
import re
import zlib

import msgspec
from msgspec import Struct

from tablee.bots import make_bot
from tablee.errors import TableeError
from tablee.language.player_names import clean_name, with_blanks_shown
from tablee.records.json_text import convert, parse_json
from tablee.training.lone_deal import LoneDeal

MAX_CODE = 7_000  # letters, so that it fits in a link
_MAX_UNPACKED = 50_000


class Sent(Struct, frozen=True):
    deal: LoneDeal
    sender: str
    score: float  # his


def code_for(sent: Sent) -> str:
    """Not a secret, but no card can be read in it by accident."""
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
        make_bot(sent.deal.rivals)
        if not unpacker.eof or game.view(sent.deal.seat).deals_in_all != 1:
            raise ValueError("not one whole deal")
        return Sent(sent.deal, clean_name(with_blanks_shown(sent.sender)), sent.score)
    except (TableeError, ValueError, zlib.error):
        raise TableeError("bad_deal_link") from None
