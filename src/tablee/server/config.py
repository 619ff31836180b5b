"""How a server is run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Config:
    public_url: str | None = None  # for links, behind a proxy
    trusted_proxies: str = ""  # whose X-Forwarded-For and X-Forwarded-Proto are believed
    log_level: str = "warning"
    network_url: str | None = None  # for links, when their sharer is on the server's own machine
