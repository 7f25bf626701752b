"""The engine's end of the pipe: requests with tensors come in, and one line of JSON answers each.

A request is a 4-byte little-endian length, that much JSON, {"header": {...}, "tensors": [{"name", "dims", "dtype"}]},
and then each tensor's bytes. Answers come in order, as {"reply": {...}} or {"error": "..."}. An exception, or a NaN in
a reply, fails that request alone. Both ends ship together, so the protocol has no version.
"""

import json
import math
import signal
import struct
import traceback
from collections.abc import Callable
from io import FileIO
from queue import Queue
from threading import Thread
from typing import Any

import numpy as np
import torch

Json = dict[str, Any]
Tensors = dict[str, torch.Tensor]
Handler = Callable[[Json, Tensors], Json]
Request = tuple[Json, Tensors]

REQUESTS = 0
# Not standard output, where any library may print, even while it is being imported.
REPLIES = 3


class Refusal(Exception):
    """A failure that its message explains to the user, with no need of a traceback."""


def read_exactly(pipe: FileIO, size: int) -> bytearray:
    data = bytearray(size)
    rest = memoryview(data)
    while rest:
        count = pipe.readinto(rest)
        if not count:
            raise EOFError
        rest = rest[count:]
    return data


def read_tensor(pipe: FileIO, dtype: str, dims: list[int]) -> torch.Tensor:
    data = read_exactly(pipe, math.prod(dims) * np.dtype(dtype).itemsize)
    return torch.from_numpy(np.frombuffer(data, dtype).reshape(dims))


def read_request(pipe: FileIO) -> Request:
    (size,) = struct.unpack("<I", read_exactly(pipe, 4))
    request = json.loads(read_exactly(pipe, size))
    return request["header"], {t["name"]: read_tensor(pipe, t["dtype"], t["dims"]) for t in request["tensors"]}


def read_ahead(requests: Queue[Request | Exception]) -> None:
    """Takes in the next batch during this one's step. The queue is bounded, so a fast sender has to wait."""
    try:
        with FileIO(REQUESTS, closefd=False) as pipe:
            while True:
                requests.put(read_request(pipe))
    except Exception as error:
        requests.put(error)


def answer(handle: Handler, request: Request) -> str:
    try:
        reply = handle(*request)
    except Refusal as refusal:
        return json.dumps({"error": str(refusal)})
    except Exception:
        return json.dumps({"error": f"The training engine failed: {traceback.format_exc()}"})
    try:
        return json.dumps({"reply": reply}, allow_nan=False)
    except (TypeError, ValueError) as error:
        return json.dumps({"error": f"The training engine failed: {error}, in the reply {reply!r:.500}"})


def serve(handle: Handler) -> None:
    """Answers requests in order until the pipe closes. An exception fails its own request and no other."""
    # Ctrl-C and a scheduler's SIGTERM reach the whole process group, and the parent still wants its state saved.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    requests: Queue[Request | Exception] = Queue(maxsize=1)
    Thread(target=read_ahead, args=(requests,), daemon=True).start()
    with open(REPLIES, "w", encoding="utf-8") as replies:
        while not isinstance(request := requests.get(), Exception):
            print(answer(handle, request), file=replies, flush=True)
    if not isinstance(request, EOFError):
        raise request
