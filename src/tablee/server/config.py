"""How a server is run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Config:
    public_url: str | None = None  # for links, behind a proxy
    network_url: str | None = None  # for links, when their sharer is on the server's own machine
