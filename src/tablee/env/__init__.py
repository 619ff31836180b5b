"""Barbu as environments to learn in. They need the extra `rl`."""

from importlib.util import find_spec

if not (find_spec("gymnasium") and find_spec("pettingzoo")):
    raise ImportError("tablee.env needs an extra: pip install '.[rl]', in its clone")

from tablee.env.encoding import move_of, observation_of
from tablee.env.layout import ACTIONS, observation_slices
from tablee.env.single import barbu_env
from tablee.env.vector import barbu_vector_env

__all__ = [
    "ACTIONS",
    "barbu_env",
    "barbu_vector_env",
    "move_of",
    "observation_of",
    "observation_slices",
]
