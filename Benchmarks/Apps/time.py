#!/usr/bin/env python3
"""Times each frame of an app in a real window on a private Xvfb, as the CPU time of its main thread.

A step is `tap LABEL`, `type TEXT`, `key NAME`, `scroll` or `resize`. For each, a line gives the first frame, which may
build a screen, then the median and the worst of the others, in milliseconds.
"""
import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("project")
parser.add_argument("steps", nargs="*")
parser.add_argument("--release", action="store_true")
parser.add_argument("--scale", type=int, default=2)
parser.add_argument("--pixels", default="2560x1600", help="the window's size")
options = parser.parse_intermixed_args()

here = Path(__file__).resolve().parent
martlet = here.parent.parent / ".build/stage/bin/martlet"
width, height = map(int, options.pixels.split("x"))
scratch = tempfile.TemporaryDirectory()
folder = Path(scratch.name)
log = folder / "frames"


def output(*command):
    result = subprocess.run([str(word) for word in command], stdout=subprocess.PIPE, text=True)
    if result.returncode != 0:
        raise SystemExit(f"{command[0]} failed")
    return result.stdout


def elements(tree):
    yield tree
    for child in tree.get("children", []):
        yield from elements(child)


def middle(label, earlier):
    """Where a label is after some steps, as a run without a window finds it."""
    size = f"{width // options.scale}x{height // options.scale}"
    steps = [word for step in earlier if step not in ("scroll", "resize") for word in ("--step", step)]
    output(martlet, "render", options.project, "--size", size, "--scale", options.scale, *steps, "-o", folder / "tree.json")
    found = [each for each in elements(json.loads((folder / "tree.json").read_text())) if label in each.get("text", "")]
    if not found:
        parser.error(f"nothing says {label}")
    x, y, across, down = min(found, key=lambda each: (each["text"] != label, each["role"] in ("text", "heading")))["frame"]
    return [int((x + across / 2) * options.scale), int((y + down / 2) * options.scale)]


def events(index):
    """What xdotool does before the timing starts, and during it."""
    verb, _, rest = options.steps[index].partition(" ")
    if verb == "tap":
        return ["mousemove", *middle(rest, options.steps[:index]), "mousedown", 1, "sleep", 0.3], ["mouseup", 1]
    if verb == "scroll":
        wheel = ["click", "--repeat", 12, "--delay", 80]
        return ["mousemove", width // 2, height // 2], [*wheel, 5, *wheel, 4, *wheel, 4]
    if verb == "resize":
        sizes = [(width - 16 * abs(10 - step), height - 8 * abs(10 - step)) for step in [*range(9, 0, -1), *range(11)]]
        return ["sleep", 0], [word for size in sizes for word in ("windowsize", "WINDOW", *size, "sleep", 0.1)]
    return ["sleep", 0], [verb, "--delay", 120, rest]


def launch_time(process):
    """Wall time from starting the built program to the end of its first frame."""
    program = os.readlink(f"/proc/{process}/exe")
    variables = dict(entry.split("=", 1) for entry in Path(f"/proc/{process}/environ").read_text().split("\0") if entry)
    began = time.monotonic()
    with subprocess.Popen([program], env=variables, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as app:
        next(line for line in app.stdout if line.startswith(b"frame "))
        app.kill()
        return (time.monotonic() - began) * 1e3


script = [events(index) for index in range(len(options.steps))]
flags = output("pkg-config", "--cflags", "--libs", "gtk4").split()
output("gcc", "-O2", "-shared", "-fPIC", here / "frames.c", "-o", folder / "frames.so", *flags)
server = subprocess.Popen(
    ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp", "-noreset"],
    stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
os.environ.update(
    DISPLAY=":" + server.stdout.readline().strip(), LC_ALL="C.UTF-8", DBUS_SESSION_BUS_ADDRESS="disabled:", GTK_A11Y="none",
    GDK_BACKEND="x11", GDK_SCALE=str(options.scale), MARTLET_DATA=str(folder / "data"))
app = subprocess.Popen(
    [martlet, "run", options.project, *["--release"] * options.release], stdout=log.open("a"),
    env={**os.environ, "LD_PRELOAD": str(folder / "frames.so")})
try:
    window = output("xdotool", "search", "--sync", "--onlyvisible", "--name", ".").split()[0]
    output("xdotool", "windowsize", window, width, height, "windowfocus", window, "sleep", 2)
    for step, (before, during) in zip(options.steps, script):
        output("xdotool", *before)
        log.write_text("")
        output("xdotool", *[window if word == "WINDOW" else word for word in during], "sleep", 1.5)
        first, *rest = [float(line.split()[1]) for line in log.read_text().splitlines() if line.startswith("frame ")] or [0]
        rest = rest or [0]
        print(f"{step:28} first {first:6.1f}   median {statistics.median(rest):5.1f}   worst {max(rest):5.1f}   of {len(rest)}")
    process = output("xdotool", "getwindowpid", window).strip()
    print(f"{'launch':28} wall  {statistics.median(launch_time(process) for _ in range(5)):6.1f}")
finally:
    app.terminate()
    app.wait()
    server.terminate()
