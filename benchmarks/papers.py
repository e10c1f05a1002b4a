"""Time a streaming call of each paper's model beside the default's, on a frame of KITTI's size.

python benchmarks/papers.py
"""

import statistics
import time
from dataclasses import replace

import aperit
from aperit.geometry.stereo import match_stereo
from aperit.simulation.recording import Recording, Setup

INPUTS = {
    "recurrent-mono": "none",
    "recurrent-complete": "stereo",
    "guided-dense": "stereo",
    "guided-sparse": "16 beams",
}
ROUTE = [0, 1, 2, 1] * 4  # forth and back, so that few frames need drawing

drive = Recording(Setup(seed=7, fov=80, lidar=64))
camera = replace(drive.camera, baseline=drive.baseline)
frames = [drive.frame(i) for i in range(3)]
depths = {
    "none": [None] * len(frames),
    "stereo": [match_stereo(camera, frame["image"], frame["right"]) for frame in frames],
    "16 beams": [frame["depth"] * (frame["beam"] % 4 == 1) for frame in frames],
}


def milliseconds(model, given):
    pipeline = aperit.Pipeline(camera, model, threads=2)
    seconds = []
    for i in ROUTE:
        start = time.perf_counter()
        pipeline(frames[i]["image"], depths[given][i])
        seconds.append(time.perf_counter() - start)
    return f"{1e3 * statistics.median(seconds[4:]):.0f}"


print("| Model | Depth given | ms | default, ms |\n|---|---|---|---|")
for model, given in INPUTS.items():
    print(f"| `{model}` | {given} | {milliseconds(model, given)} | {milliseconds('default', given)} |")
