"""How sharp each model's edges are, on simulated streets with exact truth.

    python benchmarks/edges.py [MODEL ...]

An edge pixel lies within two pixels of a step in depth of over 30%, within the LiDAR's beams and within 60 m.
It is between the surfaces if its depth is over 5% from the truth of every pixel within three.
"""

import sys

import cv2
import numpy as np

import aperit
from aperit.simulation.recording import Recording, Setup


def shares(depth, frame):
    truth = np.minimum(frame["truth"], 1e3)
    window = np.ones((5, 5), np.uint8)
    stepped = cv2.dilate(truth, window) > 1.3 * cv2.erode(truth, window)
    rows, columns = np.nonzero(stepped & (truth < 60) & (cv2.dilate(frame["depth"], np.ones((21, 5))) > 0))
    around = np.lib.stride_tricks.sliding_window_view(np.pad(truth, 3, "edge"), (7, 7))[rows, columns]
    found = np.minimum(depth[rows, columns], 1e3)
    between = abs(found[:, None, None] / around - 1).min((1, 2)) > 0.05
    return between.mean(), np.mean(abs(found / truth[rows, columns] - 1) < 0.05)


for beams in (64, 16):
    drives = [Recording(Setup(seed=seed, fov=81, lidar=beams, stereo=False)) for seed in range(10)]
    frames = [drive.frame(0) for drive in drives]
    for model in sys.argv[1:] or ["default"]:
        pipeline = aperit.Pipeline(drives[0].camera, model)
        rows = []
        for frame in frames:
            pipeline.reset()
            rows.append(shares(pipeline(frame["image"], frame["depth"]).depth, frame))
        between, right = np.mean(rows, 0)
        print(f"{model}, {beams} beams: {between:.1%} of edge pixels between the surfaces, {right:.1%} within 5%")
