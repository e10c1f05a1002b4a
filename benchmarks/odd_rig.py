"""Record a simulated rig unlike those of training, to measure `aperit adapt` on.

    python benchmarks/odd_rig.py rig
    aperit adapt rig/first -o adapted
    aperit eval rig/later --model default --model adapted

A mast camera 4.5 m up looks 14 degrees down through a 108 degree lens, in dim false colour, with a six-beam LiDAR.
`later` starts 100 s further along the road, and shares no scenery with `first`.
"""

import sys
from pathlib import Path

import numpy as np

from aperit.simulation.recording import Recording, Setup

HEIGHT, TILT = 4.5, np.radians(-14)
DIMMED = (255 * np.linspace(0, 1, 256) ** 1.6).astype(np.uint8)


class OddRig(Recording):
    def __init__(self, frames, start):
        super().__init__(Setup(seed=11, frames=frames, fps=5, size=(768, 352), fov=108, lidar=6, stereo=False))
        self.world._height, self.world._mount = HEIGHT, (0, TILT, 0)
        self.lidar._elevations = np.radians([20, 13, 8, 2, -6, -18])
        self.start = start

    def frame(self, index):
        layers = super().frame(self.start + index)
        return layers | {"image": DIMMED[layers["image"][..., [1, 2, 0]]]}


folder = Path(sys.argv[1])
for name, rig in {"first": OddRig(200, 0), "later": OddRig(30, 700)}.items():
    list(rig.write(folder / name))
    (folder / name / "poses.txt").unlink()
