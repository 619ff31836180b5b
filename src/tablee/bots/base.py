"""What every bot of Tablée's is."""

from abc import ABC, abstractmethod

from tablee.arguments import require
from tablee.errors import IllegalMove
from tablee.games.barbu.view import BarbuView
from tablee.games.base import View
from tablee.games.moves import PlayerMove


class BarbuBot(ABC):
    """It thinks at Barbu. The other games leave nothing to choose, and there all play alike."""

    def choose(self, view: View) -> PlayerMove:
        require(isinstance(view, View), "view", view, "view")
        if not view.legal:
            raise IllegalMove("no_legal_move")
        return self.decide(view) if isinstance(view, BarbuView) else view.obvious_move()

    @abstractmethod
    def decide(self, view: BarbuView) -> PlayerMove: ...
