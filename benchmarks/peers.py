"""Time a whole aperit frame beside two learned peers, on the same runtime and threads, in the same run.

    python benchmarks/peers.py [--recording DIRECTORY] [--threads 2]

Needs the `train` extra. The peers are built from their `transformers` configurations with random weights, which cost
the same time as trained ones. Their times are the network's alone; aperit's are from arrays in to arrays out.
"""

import argparse
import os
import statistics
import time
from functools import partial
from itertools import cycle, islice
from pathlib import Path

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"

import numpy as np
import openvino as ov
import torch
import transformers

import aperit
from aperit.models.networks.catalogue import GraphSignature
from aperit.simulation.recording import Recording, Setup
from aperit.training.onnx import trace_to_onnx

ROUND_COUNT, FRAMES_PER_ROUND = 5, 8  # the predictors alternate, so that all see the same machine load


def build_segformer():
    return transformers.SegformerForSemanticSegmentation(transformers.SegformerConfig(num_labels=19))


def build_depth_anything():
    return transformers.DepthAnythingForDepthEstimation(transformers.DepthAnythingConfig())


PEERS = {  # 1216x352, or the nearest whole number of patches
    "SegFormer-B0 (labels)": (build_segformer, (352, 1216)),
    "Depth Anything V2 Small (depth)": (build_depth_anything, (350, 1218)),
}


class FirstOutput(torch.nn.Module):
    def __init__(self, network):
        super().__init__()
        self.network = network

    def forward(self, pixels):
        return self.network(pixels)[0]


def compile_peer(build, shape, threads):
    pixels = np.random.default_rng(0).standard_normal((1, 3, *shape), np.float32)
    signature = GraphSignature({"pixels": torch.from_numpy(pixels)}, ["output"])
    graph = ov.Core().read_model(trace_to_onnx(FirstOutput(build()).eval(), signature))
    settings = {"INFERENCE_NUM_THREADS": threads, "PERFORMANCE_HINT": "LATENCY"}
    request = ov.compile_model(graph, "CPU", settings).create_infer_request()
    return lambda: request.infer([pixels], share_inputs=True, share_outputs=True)


def load_frames(path):
    if path:
        source = aperit.read(path)
        return source.camera, [(frame.image, frame.depth) for frame in islice(source, ROUND_COUNT * FRAMES_PER_ROUND)]
    drive = Recording(Setup(seed=7, fov=81.4, lidar=64, stereo=False))
    return drive.camera, [
        (frame["image"], frame["depth"]) for frame in map(drive.frame, range(ROUND_COUNT * FRAMES_PER_ROUND))
    ]


def process_next_frame(pipeline, stream):
    pipeline(*next(stream))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--recording", type=Path, help="instead of a simulated 1242x375 drive with 64 beams")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--model", action="append", default=[], help="a further model of aperit's to time")
    args = parser.parse_args()

    camera, frames = load_frames(args.recording)
    pipeline = aperit.Pipeline(camera, threads=args.threads)
    predictors = {"aperit (depth, labels, confidence)": partial(process_next_frame, pipeline, cycle(frames))}
    for model in args.model:
        predictors[model] = partial(process_next_frame, aperit.Pipeline(camera, model, args.threads), cycle(frames))
    predictors |= {name: compile_peer(build, shape, args.threads) for name, (build, shape) in PEERS.items()}
    seconds = {name: [] for name in predictors}
    for _ in range(ROUND_COUNT):
        for name, step in predictors.items():
            step()  # warms the caches
            for _ in range(FRAMES_PER_ROUND):
                start = time.perf_counter()
                step()
                seconds[name].append(time.perf_counter() - start)

    core, medians = ov.Core(), {name: 1e3 * statistics.median(times) for name, times in seconds.items()}
    processor, precision = (core.get_property("CPU", key) for key in ("FULL_DEVICE_NAME", "INFERENCE_PRECISION_HINT"))
    print(f"{processor.strip()}, {args.threads} threads, OpenVINO {ov.__version__}, {precision.get_type_name()}")
    aperit_median = next(iter(medians.values()))
    for name, median in medians.items():
        print(f"{name:36} {median:7.1f} ms   aperit takes {aperit_median / median:.2f} of it")


if __name__ == "__main__":
    main()
