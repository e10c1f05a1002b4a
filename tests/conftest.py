import shutil
import sys
from functools import cache
from pathlib import Path

import pytest
from recordings import simulate_sequence

import aperit
from aperit.apps.cli import main
from aperit.models.runtimes.openvino import OpenVinoGraph
from aperit.simulation.recording import Recording, Setup


class Drive:
    """A simulated recording whose frames are drawn once. Tests must not change them."""

    def __init__(self, **setup):
        self.recording = Recording(Setup(**setup))
        self.camera, self.frame = self.recording.camera, cache(self.recording.frame)
        self._pipeline = aperit.Pipeline(self.camera)

    def pose(self, index):
        return self.recording.world.pose(index / self.recording.setup.fps)

    def pipeline(self):
        self._pipeline.reset()
        return self._pipeline

    def process_single(self, *arguments, **options):
        return self.pipeline()(*arguments, **options)


@pytest.fixture(scope="session")
def street():
    return Drive(seed=7, size=(960, 320), fov=80, lidar=64)


@pytest.fixture(scope="session")
def room():
    return Drive(scene="room", seed=1, stereo=False)


@pytest.fixture(scope="session")
def _recording_directory(tmp_path_factory):
    path = tmp_path_factory.mktemp("recording")
    list(Recording(Setup(seed=7, frames=3, size=(480, 160), fov=80, lidar=32)).write(path))
    return path


@pytest.fixture
def recording_directory(_recording_directory, tmp_path):
    """A plain folder of three frames, free to be changed."""
    return Path(shutil.copytree(_recording_directory, tmp_path / "my drivé"))


@pytest.fixture
def float32_inference(monkeypatch):
    monkeypatch.setitem(OpenVinoGraph.settings, "INFERENCE_PRECISION_HINT", "f32")


@pytest.fixture(scope="session")
def backbone():
    from aperit.models.default.networks.teacher import Backbone

    try:
        Backbone("facebook/dinov2-small")
    except aperit.InputError:
        pytest.skip("needs facebook/dinov2-small from the Hugging Face hub")


@pytest.fixture
def samples():
    path = Path(__file__).parents[2] / "shared" / "data" / "samples"
    if not path.is_dir():
        pytest.skip("needs the real sample files, which are not part of the repository")
    return path


@pytest.fixture
def command(monkeypatch):
    """Runs `aperit` with these arguments. Gives its error message, or 0."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["aperit", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code

    return run


@pytest.fixture(scope="session")
def sequence():
    """Three frames with raw sweeps, to be saved in any format. Tests must not change them."""
    return simulate_sequence()


@pytest.fixture
def output_directory(tmp_path):
    return tmp_path / "out"
