import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnx
import openvino as ov
import pytest
import torch

from aperit import InputError, Pipeline
from aperit.models.model import WEIGHTS_DIRECTORY
from aperit.models.runtimes import pytorch
from aperit.models.runtimes.openvino import OpenVinoGraph

MODELS = sorted({path.parent.name for path in WEIGHTS_DIRECTORY.glob("*/model.json")} - {"large"})  # that needs PyTorch


def run_frames(street, pipeline, frame_count=2):
    for index in range(frame_count):
        result = pipeline(street.frame(index)["image"], street.frame(index)["depth"], pose=street.pose(index))
    return result


def assert_results_close(result, expected, min_fraction=0.98):
    relative_error = abs(np.minimum(result.depth, 100) / np.minimum(expected.depth, 100) - 1)
    assert np.mean(relative_error < 0.02) > min_fraction
    assert np.mean(result.labels == expected.labels) > min_fraction
    assert np.mean(abs(result.confidence - expected.confidence)) < 1 - min_fraction


@pytest.mark.parametrize("model", MODELS)
def test_pytorch_agrees_with_the_default_runtime(street, monkeypatch, float32_inference, model):
    monkeypatch.setattr(pytorch, "parse_device", lambda name: torch.device("cpu"))
    frame_count = 1 if model.startswith("guided") else 2
    result, expected = (
        run_frames(street, Pipeline(street.camera, model, device=device), frame_count) for device in ("cuda", "cpu")
    )
    assert_results_close(result, expected)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
@pytest.mark.parametrize("model", MODELS)
def test_a_gpu_agrees_with_the_cpu(street, float32_inference, model):
    assert_results_close(
        *(run_frames(street, Pipeline(street.camera, model, device=device)) for device in ("cuda", "cpu")), 0.95
    )


@pytest.mark.parametrize(("device", "message"), [("cuda:99", "is not there"), ("gpu", "Use cpu, cuda")])
def test_an_unavailable_device_is_refused(command, recording_directory, output_directory, device, message):
    assert message in command("run", recording_directory, "-o", output_directory, "--device", device)
    assert not output_directory.exists()


@pytest.mark.parametrize("model", MODELS)
def test_onnx_is_standard_and_agrees(command, street, output_directory, float32_inference, model):
    assert command("export", "--model", model, "-o", output_directory) == 0
    assert {node.domain for path in output_directory.glob("*.onnx") for node in onnx.load(path).graph.node} == {""}
    exported, frame_count = (
        Pipeline(street.camera, output_directory, providers=["CPUExecutionProvider"]),
        1 + (model[0] != "g"),
    )
    assert_results_close(
        run_frames(street, exported, frame_count), run_frames(street, Pipeline(street.camera, model), frame_count)
    )
    with pytest.raises(InputError, match="has no Imagined"):
        Pipeline(street.camera, output_directory, providers=["Imagined"])
    assert "already holds" in command("export", "-o", output_directory)


def test_concurrent_pipelines_are_independent(street, room):
    def run_rig(rig, threads, wait=lambda: None):
        pipeline, depths = Pipeline(rig.camera, threads=threads), []
        for i in range(3):
            wait()
            depths.append(pipeline(rig.frame(i)["image"], rig.frame(i)["depth"]).depth)
        return np.stack(depths)

    rigs, barrier = [(street, 1), (street, 3), (room, 2)], threading.Barrier(3, timeout=300)
    sequential = [run_rig(*rig) for rig in rigs]
    with ThreadPoolExecutor(3) as pool:
        for concurrent, expected in zip(
            pool.map(lambda rig: run_rig(*rig, barrier.wait), rigs), sequential, strict=True
        ):
            assert np.array_equal(concurrent, expected)


def test_half_precision_is_never_the_default(monkeypatch):
    monkeypatch.setattr(ov.Core, "get_property", lambda *_: ov.Type.f16)  # as on ARM
    graph = OpenVinoGraph(WEIGHTS_DIRECTORY / "default/gate.xml", 1)
    graph(np.zeros((4, 4, 8), np.float32))
    assert graph._request.get_compiled_model().get_property("INFERENCE_PRECISION_HINT") == ov.Type.f32
