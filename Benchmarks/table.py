#!/usr/bin/env python3
"""Usage: table.py [CHART.svg] <RESULTS   Prints the medians of run.sh's JSON lines as a table, and draws the ratios."""
import json
import statistics
import sys

GOALS = {"mount": 4, "update": 5, "resize": 10, "animate-views": 3, "animate": 2, "scroll": 2, "launch": 1}
PEERS = ["martlet", "gtk", "qt"]
runs = [json.loads(line) for line in sys.stdin if line.startswith("{")]


def medians(scene, field):
    return [statistics.median(run[field] for run in runs if (run["scene"], run["peer"]) == (scene, peer)) for peer in PEERS]


def row(*cells):
    print("| " + " | ".join(f"{cell:.3g}" if isinstance(cell, float) else cell for cell in cells) + " |")


row("scene", "Martlet", "GTK 4", "Qt Quick", "ratio", "goal", "X server: Martlet, GTK, Qt")
row(*["---"] * 7)
ratios = {}
for scene, goal in GOALS.items():
    times = medians(scene, "wall_ms" if scene == "launch" else "cpu_ms")
    ratios[scene] = min(times[1:]) / times[0]
    server = "" if scene == "launch" else ", ".join(f"{time:.2f}" for time in medians(scene, "server_ms"))
    row(f"`{scene}`", *times, f"{ratios[scene]:.1f}", str(goal), server)
row("`idle`, in three seconds", *medians("idle", "cpu_ms"), "", "", "")
row("Peak MB in `scroll`", *medians("scroll", "rss_mb"), "", "55", "")

if len(sys.argv) > 1:
    unit = 440 / max(*ratios.values(), *GOALS.values())
    parts = []
    for index, (scene, ratio) in enumerate(ratios.items()):
        y, end = 44 + 30 * index, 120 + unit * max(ratio, GOALS[scene])
        parts.append(
            f'<text x="110" y="{y + 14}" text-anchor="end">{scene}</text>'
            f'<rect x="120" y="{y}" width="{unit * ratio:.1f}" height="20" rx="3" fill="{"#0a7cff" if ratio >= GOALS[scene] else "#9cc6fb"}"/>'
            f'<rect x="{119 + unit * GOALS[scene]:.1f}" y="{y - 3}" width="2" height="26" fill="#333"/>'
            f'<text x="{end + 8:.1f}" y="{y + 14}">{ratio:.1f}×</text>'
        )
    with open(sys.argv[1], "w", encoding="utf-8") as chart:
        chart.write(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 620 262" width="620" font-family="Inter, sans-serif" font-size="13">\n'
            '<rect width="620" height="262" fill="#fff"/>\n'
            '<text x="120" y="24" font-weight="600">Speed over the faster peer. A line marks each goal.</text>\n'
            + "\n".join(parts) + "\n</svg>\n"
        )
