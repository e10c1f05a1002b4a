"""Overrides that cut the papers' recipes to one step."""

import csv

BRIEF = "steps = 1\nbatch = 2\nbfloat16 = false\n"
SMALL = BRIEF + "crop = [64, 64]\n"
RECURRENT = f"""
simulation = {{ drives = 1, frames = 2, stills = 0 }}
[holes]\n{SMALL}
[flow]\n{SMALL}
[mono]\n{SMALL}frames = 2
[complete]\n{SMALL}frames = 2
"""
DRAFT = SMALL + "frames = 1\nrate = 1e-3\ncooldown = 1\n"
DRAFTS = f"[sketch]\n{DRAFT}[mono_draft]\n{SMALL}[complete_draft]\n{SMALL}start = ''\n"
GUIDED = f"""
simulation = {{ streets = 0, rooms = 0, frames = 1 }}
[erfnet]\n{SMALL}
[dense]\n{BRIEF}
[sparse]\n{BRIEF}
"""


def read_losses(recording_directory):
    (row,) = csv.DictReader((recording_directory / "curves.csv").read_text().splitlines())
    return {name: float(value) for name, value in row.items()}
