"""The processes that play a user's environment, so that it fills all cores and cannot take a run down with it."""

import collections
import contextlib
import os
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from . import _native

# Each worker has one core, which a library's own threads would only fight over.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
SECONDS_TO_START = 60


@dataclass(frozen=True, eq=False)
class Task:
    """An environment, as a worker is told of it."""

    pickled: bytes
    name: str
    timeout: float


class Worker:
    def __init__(self) -> None:
        own_end, far_end = socket.socketpair()
        # It looks for this package where this process found it.
        start = "import sys; sys.path[0] = sys.argv[2]; from gparcade._worker import serve; serve(int(sys.argv[1]))"
        with far_end:
            self.process = subprocess.Popen(
                [sys.executable, "-c", start, str(far_end.fileno()), str(Path(__file__).parent.parent)],
                stdin=subprocess.DEVNULL,
                stdout=2,  # What an environment prints must not get among the results.
                pass_fds=[far_end.fileno()],
                start_new_session=True,  # Ctrl-C is for the run to answer.
                env=ONE_THREAD | dict(os.environ),
            )
        self.connection = Connection(own_end.detach())
        self.connection.send(sys.path)
        self.tasks: dict[Task, int] = {}

    def play(self, task: Task, programs: Sequence[bytes], seeds: Sequence[int]) -> list[tuple[float, int]]:
        is_new = task not in self.tasks
        number = self.tasks.setdefault(task, len(self.tasks))
        try:
            self.connection.send((number, task.pickled if is_new else None, programs, seeds))
            reply = self.reply(task, SECONDS_TO_START if is_new else task.timeout)
        except (EOFError, OSError):
            self.process.kill()
            status = self.process.wait()
            cause = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
            raise _native.EnvironmentFailure(f"{task.name} hung up: its worker process {cause}") from None
        if isinstance(reply, str):
            raise _native.EnvironmentFailure(reply)
        return reply

    def reply(self, task: Task, patience: float) -> list[tuple[float, int]] | str:
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            _native.throw_if_cancelled()
            if self.connection.poll(0.05):
                reply: list[tuple[float, int]] | str | None = self.connection.recv()
                if reply is not None:
                    return reply
                deadline = time.monotonic() + task.timeout
        return f"{task.name} hangs: it has made no step in {task.timeout:g} s. If it is only slow, raise game.timeout"

    def end(self, patience: float = 0) -> None:
        self.connection.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(patience)
        self.process.kill()
        self.process.wait()


class Pool:
    """Has as many workers as threads have asked at one time."""

    def __init__(self) -> None:
        self.idle: collections.deque[Worker] = collections.deque()
        self.lock = threading.Lock()

    def play(self, task: Task, programs: Sequence[bytes], seeds: Sequence[int]) -> list[tuple[float, int]]:
        with self.lock:
            worker = self.idle.pop() if self.idle else Worker()
        try:
            results = worker.play(task, programs, seeds)
        except BaseException:
            worker.end()
            raise
        self.idle.append(worker)
        return results

    def close(self) -> None:
        for worker in self.idle:
            worker.connection.close()
        while self.idle:
            self.idle.pop().end(patience=1)
