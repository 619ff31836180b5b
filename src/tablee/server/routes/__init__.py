"""A route reads its request, counts it against the address's limits, and calls `service/`."""

from litestar.types import ControllerRouterHandler

from tablee.server.routes.coach import Coach
from tablee.server.routes.games import Games
from tablee.server.routes.host import Host
from tablee.server.routes.lab import Lab
from tablee.server.routes.live import live_socket
from tablee.server.routes.pages import Pages
from tablee.server.routes.sheets import Scorepad
from tablee.server.routes.tables import Tables
from tablee.server.routes.training import Training

ROUTES: list[ControllerRouterHandler] = [
    Tables,
    Host,
    Games,
    Coach,
    Training,
    Scorepad,
    Lab,
    Pages,
    live_socket,
]
