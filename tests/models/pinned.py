"""Each shipped model's metrics on seeded simulated scenes. To pin new weights: python tests/models/pinned.py"""

import json
from functools import cache
from pathlib import Path

import numpy as np

import aperit
from aperit.classes import STREET_CLASS_COUNT
from aperit.models.runtimes.openvino import OpenVinoGraph
from aperit.simulation.recording import Recording, Setup

STORED = Path(__file__).parents[1] / "stored"
PINNED_METRICS = Path(__file__).with_name("pinned.json")
SCENES = {
    "street": Setup(seed=3, size=(640, 224), fov=80, lidar=32, stereo=False),
    "room": Setup(scene="room", seed=2, size=(320, 240), stereo=False),
}
CASES = {  # by model; "alone" means without the depth sensor
    "default": ["street", "street alone", "room", "room alone"],
    "large": ["street alone", "room alone"],
    "recurrent-mono": ["street alone"],
    "recurrent-complete": ["street", "room"],
    "guided-dense": ["street", "room"],
    "guided-sparse": ["street"],
}
STREET_ONLY_MODELS = "recurrent-mono", "recurrent-complete", "guided-dense", "guided-sparse"


@cache
def render_frames(scene):
    recording = Recording(SCENES[scene])
    return recording.camera, [recording.frame(index) for index in range(2)]


def run_model(model, case):
    camera, frames = render_frames(case.split()[0])
    pipeline = aperit.Pipeline(camera, model)
    return [(pipeline(frame["image"], None if "alone" in case else frame["depth"]), frame) for frame in frames]


def compute_metrics(model, case):
    """Lower is better for each. `brier_score` scores the confidence as the probability of an error under 5%."""
    rows = []
    for result, frame in run_model(model, case):
        scored = frame["truth"] < 80
        error = np.minimum(abs(result.depth[scored] / frame["truth"][scored] - 1), 1)
        row = {"abs_rel": error.mean(), "brier_score": np.mean((result.confidence[scored] - (error < 0.05)) ** 2)}
        if model not in STREET_ONLY_MODELS or frame["labels"].max() < STREET_CLASS_COUNT:
            row["mislabelled"] = np.mean(result.labels != frame["labels"])
        rows.append(row)
    return {name: round(float(np.mean([row[name] for row in rows])), 5) for name in rows[0]}


if __name__ == "__main__":
    OpenVinoGraph.settings["INFERENCE_PRECISION_HINT"] = "f32"
    metrics = {f"{model}, {case}": compute_metrics(model, case) for model, cases in CASES.items() for case in cases}
    PINNED_METRICS.write_text(json.dumps(metrics, indent=2) + "\n")
