import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from recordings import read_png, write_bag, write_directory

import aperit
from aperit.evaluation.thinning import BeamThinner
from aperit.geometry.projection import render_sweep_depth


def make_sweep(beams, kept=slice(None)):
    """Return a sweep of a cylindrical wall, from the top beam down."""
    elevation, azimuth = np.meshgrid(np.radians(np.linspace(9, -9, beams))[kept], np.linspace(-0.4, 0.4, 90))
    points = 10 * np.stack([np.cos(azimuth), np.sin(azimuth), np.tan(elevation), np.zeros_like(azimuth)], -1)
    return points.reshape(-1, 4).astype(np.float32)


@pytest.mark.parametrize(
    ("save", "beams", "kept"),
    [(write_directory, 64, 16), (write_directory, 32, 16), (write_directory, 16, 4), (write_bag, 16, 4)],
)
def test_beams_come_from_the_sweep(sequence, tmp_path, save, beams, kept):
    source = aperit.read(save(tmp_path / "drive", replace(sequence, sweeps=[make_sweep(beams)] * 3)))
    frame = next(iter(source))
    thinner = BeamThinner(source, kept)
    expected = render_sweep_depth(sequence.camera, make_sweep(beams, np.s_[:: beams // kept]), (160, 480))
    assert np.mean(((frame.depth * thinner(frame) > 0) == (expected > 0))[frame.depth > 0]) > 0.98
    assert thinner.beam_count == beams
    with pytest.raises(aperit.InputError, match=f"more than the LiDAR's {beams}"):
        BeamThinner(source, 2 * beams)(frame)


def test_beam_files_are_numbered_out_of_64(recording_directory):
    source = aperit.read(recording_directory)
    frame = next(iter(source))
    assert np.array_equal(BeamThinner(source, 16)(frame), read_png(recording_directory / "beam/000000.png") % 4 == 1)


def test_eval_thins_real_sweeps_but_not_dense_depth(command, sequence, recording_directory, tmp_path, output_directory):
    assert (
        command(
            "eval",
            write_directory(tmp_path / "drive", sequence),
            "--beams",
            16,
            "--max-frames",
            1,
            "-o",
            output_directory,
        )
        == 0
    )
    scores = json.loads((output_directory / "scores.json").read_text())
    assert scores["about"]["Given"] == "the image and 16 of 64 beams"
    assert 10 < scores["contenders"]["default"]["figures"]["completion"]["mae_mm"] < 3000
    for name in ("beam", "depth"):
        shutil.rmtree(recording_directory / name)
    assert "dense depth" in command("eval", recording_directory, "--beams", 16, "-o", output_directory)
