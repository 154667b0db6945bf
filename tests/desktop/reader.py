"""A screen reader's view of the program. It runs in Debian's Python, which has pyatspi.

Starts the command that it is given, presses the keys in KEYS, and prints what it learnt.
"""

import json
import os
import subprocess
import sys
import time

from gi.repository import GLib

bus = subprocess.Popen(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"])
time.sleep(0.7)
import pyatspi  # noqa: E402  (it looks for the bus when it is imported)

DESCRIPTION = "object:property-change:accessible-description"
heard = []


def listen(event):
    if event.type.startswith(DESCRIPTION):
        heard.append(event.any_data.strip())
    elif event.detail1:
        heard.append(f"focus: {event.source.name}")


def spin(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        GLib.MainContext.default().iteration(False) or time.sleep(0.005)


def find_table():
    for _ in range(100):
        spin(0.2)
        for application in pyatspi.Registry.getDesktop(0):
            if table := pyatspi.findDescendant(application, lambda a: a and a.name == "Card table"):
                return table
    raise TimeoutError


pyatspi.Registry.registerEventListener(listen, DESCRIPTION, "object:state-changed:focused")
program = subprocess.Popen(sys.argv[1:], env=os.environ | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"})
try:
    table = find_table()
    spin(0.7)
    before = [spot.name for spot in table]
    widths = [spot.queryComponent().getExtents(0).width for spot in table]
    for key in os.environ["KEYS"].split():
        subprocess.run(["xdotool", "key", key], check=True)
        spin(0.35)
    table.getApplication().setCacheMask(pyatspi.cache.NONE)  # Orca keeps no names either
    after = [spot.name for spot in table]
    print(json.dumps({"before": before, "widths": widths, "after": after, "heard": heard}))
finally:
    program.terminate()
    bus.terminate()
