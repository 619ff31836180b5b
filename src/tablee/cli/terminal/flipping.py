"""What the two Batailles share at a keyboard: a key for each player, and a few commands."""

from tablee.cli.terminal.keyboard import AUTO, HELP, PLAYER_KEYS, UNDO, Keys
from tablee.cli.terminal.sitting import Sitting
from tablee.language import _
from tablee.language.names import listed


class Controls:
    def __init__(self, sitting: Sitting, keys: Keys, own_key_does: str) -> None:
        self.sitting, self.keys = sitting, keys
        self.seats = dict(zip(PLAYER_KEYS, sitting.humans, strict=False))
        self.auto = not sitting.humans
        self._own_key_does = own_key_does
        if sitting.humans:
            self._help()

    def command(self, key: str | None) -> None:
        """Obey a key that is not a move."""
        if key == AUTO and self.sitting.humans:
            self.auto = not self.auto
            text = _("The cards turn by themselves: press a to stop.")
            self.sitting.screen.say(text if self.auto else _("Press Space to flip."), "yellow")
        elif key == UNDO and self.sitting.humans:
            self.auto = False
            self.sitting.undo()
        elif key == HELP:
            self._help()

    def _help(self) -> None:
        screen, names = self.sitting.screen, self.sitting.names
        if self._own_key_does and self.seats:
            keys = [
                _("{key} for {name}", key=key.upper(), name=names[seat])
                for key, seat in self.seats.items()
            ]
            screen.say(self._own_key_does.format(keys=listed(keys)), "bold")
        screen.say(_("Space or Enter flip · a automatic · u undo · q save and quit"), "dim")
        screen.say()
