"""A worker process. It answers with results, with the text of a fault, or with None to show that it lives."""

import contextlib
import os
import pickle
import sys
from multiprocessing.connection import Connection

from . import _native
from ._vector import VectorPlayer


def serve(descriptor: int) -> None:
    connection = Connection(descriptor)
    players: dict[int, _native.Player | VectorPlayer] = {}

    def heartbeat() -> None:
        connection.send(None)

    def player_of(pickled: bytes) -> _native.Player | VectorPlayer:
        recipe, spaces, in_vectors = pickle.loads(pickled)
        # For environments that draw on these, and not on their own `np_random`.
        recipe.seeds_globals = True
        heartbeat()
        player = _native.Player(spaces, recipe, heartbeat)
        return VectorPlayer(recipe, player, heartbeat) if in_vectors else player

    with contextlib.suppress(EOFError, ConnectionError):
        sys.path[:] = connection.recv()
        while True:
            number, pickled, programs, seeds = connection.recv()
            try:
                if pickled is not None:
                    players[number] = player_of(pickled)
                connection.send(players[number].play(programs, seeds))
            except _native.EnvironmentFailure as failure:
                connection.send(str(failure))
            except Exception as error:
                connection.send(f"a worker could not make the environment: {type(error).__name__}: {error}")
    sys.stdout.flush()
    # The command waits for this, and taking the interpreter apart is slow.
    os._exit(0)
