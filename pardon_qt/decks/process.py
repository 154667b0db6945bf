"""The process that draws one deck. It ends if it takes too much time or memory."""

import faulthandler
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from ..engine.text import Refused, Text
from .protocol import Request, decode, encode
from .sheet import Sheet


def main() -> NoReturn:
    request = decode(sys.stdin.buffer.readline())
    assert isinstance(request, Request)
    # resvg lets no Python thread run while it draws, but this timer needs none.
    faulthandler.dump_traceback_later(request.seconds, exit=True)
    with suppress(OSError, ValueError):  # A stricter limit may be set already.
        _limit_memory(request.memory)
    try:
        sheet = Sheet(Path(request.path), request.serif, request.sans_serif)
        for picture in sheet.pictures(request.pixels):
            _send(picture)
    except Refused as refusal:
        _send(refusal.text)
    except ValueError:
        _send(Text("its picture cannot be drawn"))
    sys.exit()


def _send(message: bytes | Text) -> None:
    sys.stdout.buffer.write(encode(message))
    sys.stdout.buffer.flush()


def _limit_memory(most: int) -> None:
    if sys.platform == "win32":
        import ctypes

        # This is a JOBOBJECT_EXTENDED_LIMIT_INFORMATION of 64-bit Windows.
        limits = (ctypes.c_uint64 * 18)()
        limits[2], limits[14] = 0x100, most  # JOB_OBJECT_LIMIT_PROCESS_MEMORY, and its value
        kernel, this_process = ctypes.windll.kernel32, ctypes.c_void_p(-1)
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, this_process)
    else:
        import resource

        if sys.platform == "darwin":  # There, each process starts with gigabytes of addresses.
            size = subprocess.run(["/bin/ps", "-ovsz=", f"-p{os.getpid()}"], capture_output=True)
            most += 1024 * int(size.stdout)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # resvg aborts when memory runs out.
        resource.setrlimit(resource.RLIMIT_AS, (most, most))


if __name__ == "__main__":
    main()
