"""Performs a command of the command line on a thread of its own, so that this one can hear Ctrl-C."""

import contextlib
import json
import os
import queue
import threading
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from typing import Any

import numpy as np

from . import _native
from ._gym import Access, Opener

Callback = Callable[[_native.GenerationRecord], object]

# A generation that ends within this after Ctrl-C is kept, and need not be repeated.
GRACE_SECONDS = 0.5


def as_yaml(value: object) -> str:
    def plain(item: object) -> object:
        if isinstance(item, os.PathLike):
            return os.fspath(item)
        if isinstance(item, np.generic | np.ndarray):
            return item.tolist()
        if isinstance(item, range):
            return list(item)
        raise _native.InputError(f"a config holds numbers, text, lists and dicts, but not {item!r}")

    return json.dumps(value, default=plain, ensure_ascii=False)


def options(assignments: dict[str, Any] | None = None, **named: object) -> list[str]:
    words = [f"--{name}={value}" for name, value in named.items() if value is not None]
    return words + [f"--set={key}={as_yaml(value)}" for key, value in (assignments or {}).items()]


@contextlib.contextmanager
def progress_bar(is_shown: bool) -> Iterator[Callable[[float, str], None]]:
    if not is_shown:
        yield lambda share, status: None
        return
    from tqdm.auto import tqdm

    with tqdm(total=1.0, delay=0.5, bar_format="{percentage:3.0f}% {bar} {elapsed}<{remaining}{postfix}") as bar:

        def show(share: float, status: str) -> None:
            bar.set_postfix_str(status, refresh=False)
            bar.update(max(share - bar.n, 0))

        yield show


class Attendant:
    """Waits for the work, and meanwhile calls the user's callback on the user's own thread."""

    def __init__(self, callback: Callback | None) -> None:
        self.callback = callback
        self.records: queue.SimpleQueue[_native.GenerationRecord | None] = queue.SimpleQueue()
        self.answers: queue.SimpleQueue[bool] = queue.SimpleQueue()
        self.turn = threading.Lock()
        self.result: Future[_native.Transcript] = Future()
        self.reason_to_stop: BaseException | None = None

    def ask(self, record: _native.GenerationRecord) -> bool:
        with self.turn:
            self.records.put(record)
            while self.reason_to_stop is None:
                with contextlib.suppress(queue.Empty):
                    return self.answers.get(timeout=0.05)
        return True

    def attend(self, work: Callable[[], _native.Transcript]) -> _native.Transcript:
        threading.Thread(target=self._work, args=(work,), name="gparcade").start()
        try:
            while not self.result.done():
                self._answer()
        except BaseException as reason:
            self._stop(reason)
        return self.result.result()

    def _work(self, work: Callable[[], _native.Transcript]) -> None:
        try:
            self.result.set_result(work())
        except BaseException as error:
            self.result.set_exception(error)
        self.records.put(None)

    def _answer(self) -> None:
        try:
            record = self.records.get(timeout=0.1)
        except queue.Empty:
            return
        if record is not None and self.callback is not None:
            answer = self.callback(record)
            self.answers.put(answer is None or bool(answer))

    def _stop(self, reason: BaseException) -> None:
        _native.request_interrupt(True)
        self.reason_to_stop = reason
        deadline = time.monotonic() + GRACE_SECONDS
        while not self.result.done():
            with contextlib.suppress(KeyboardInterrupt):
                time.sleep(0.01)
                _native.request_cancellation(time.monotonic() > deadline)
        _native.request_interrupt(False)
        _native.request_cancellation(False)
        farewell = self.result.exception()
        if isinstance(reason, KeyboardInterrupt) and isinstance(farewell, _native.Interrupted):
            raise KeyboardInterrupt(str(farewell)) from None
        raise reason


def perform(
    words: Sequence[str],
    access: Access,
    config: str | None = None,
    callback: Callback | None = None,
    progress: bool = False,
) -> _native.Transcript:
    attendant = Attendant(callback)
    ask = None if callback is None else attendant.ask
    with Opener(access, words[0]) as opener, progress_bar(progress) as show:
        transcript = attendant.attend(lambda: _native.perform([*words, "--quiet"], config, opener, show, ask))
    for remark in transcript.remarks:
        warnings.warn(remark, stacklevel=3)
    return transcript
