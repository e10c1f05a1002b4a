"""Results are never lost, or mixed with those of another recording."""

import json
import os
import shutil

import numpy as np
import pytest
from recordings import read_all_files, read_png, save_file

from aperit import InputError, read
from aperit.apps.runner.jobs import Job, execute_job
from aperit.io.writers.migrations import compute_run_digest
from aperit.io.writers.record import RunRecord
from aperit.io.writers.registry import OUTPUT_NAMES

MODEL = "--model", "recurrent-mono"  # the fastest


def write_recording(path, seeds=(0, 1, 2), metres=4):
    """A recording whose files have the same names, sizes and dates as any other's. A seed of None is a black image."""
    for index, seed in enumerate(seeds):
        blocks = np.random.default_rng(seed).integers(0, 255, (6, 8, 3), np.uint8) * (seed is not None)
        save_file(path / f"image/{index}.bmp", blocks.astype(np.uint8).repeat(8, 0).repeat(8, 1))
        (path / "depth").mkdir(exist_ok=True)
        np.save(path / f"depth/{index}.npy", np.full((48, 64), metres, np.float32))
    (path / "camera.json").write_text('{"fx": 60, "fy": 60, "cx": 31.5, "cy": 23.5, "fps": 10}')
    for file in path.rglob("*"):
        os.utime(file, (1e9, 1e9))
    return path


@pytest.fixture
def recording(tmp_path):
    return write_recording(tmp_path / "card")


@pytest.fixture
def run_command(command, output_directory):
    return lambda *arguments: command("run", *arguments, "-o", output_directory, *MODEL)


@pytest.mark.parametrize("is_finished", [True, False])
def test_different_recording_at_the_same_path_is_refused(
    run_command, recording, output_directory, is_finished, interrupt_after
):
    if not is_finished:
        interrupt_after(2)
    assert run_command(recording) == (0 if is_finished else 130)
    before = read_all_files(output_directory)
    for other in ({"seeds": (3, 4, 5)}, {"seeds": (0, 4, 5)}, {"metres": 2}):
        assert "another recording" in run_command(write_recording(recording, **other))
        assert "another recording" in run_command(recording, "--check")
    assert read_all_files(output_directory) == before


def test_leading_black_frames_do_not_make_recordings_match(run_command, recording):
    assert run_command(write_recording(recording, [None] * 3 + [0, 1])) == 0
    assert "another recording" in run_command(write_recording(recording, [None] * 3 + [2, 3]))


def test_repaired_or_extended_recording_still_matches(run_command, recording, read_record):
    assert run_command(recording) == 0
    assert run_command(write_recording(recording, (7, 1, 2, 3))) == 0
    assert run_command(write_recording(recording, (7, 1, 2, 3), metres=2), "--fov", 50) == 0
    assert read_record()["frames"] == 4


def test_moved_recording_resumes(run_command, recording, tmp_path, read_record, interrupt_after):
    interrupt_after(2)
    assert run_command(recording) == 130
    assert "holds the results for" in run_command(write_recording(tmp_path / "other", metres=2))
    assert run_command(recording.rename(tmp_path / "moved")) == 0
    assert read_record()["frames_resumed"] == 2


@pytest.mark.parametrize("is_finished", [True, False])
def test_run_without_fingerprints_is_identified_by_its_preview(
    run_command, recording, output_directory, is_finished, read_record, interrupt_after
):
    if not is_finished:
        interrupt_after(2)
    run_command(recording)
    old_record = {key: value for key, value in read_record().items() if key not in ("fingerprints", "preview_range")}
    (output_directory / "run.json").write_text(json.dumps(old_record))
    assert "another recording" in run_command(write_recording(recording, (3, 4, 5)))
    assert run_command(write_recording(recording)) == 0
    assert read_record()["frames_resumed"] == (0 if is_finished else 2)
    assert (read_record()["preview_range"] == [0.5, 100]) != is_finished


def test_run_digest_matches_that_of_the_first_release(recording):
    record = RunRecord(format_version=1, aperit_version="0.1.0", input="/card", settings={"model": "m"}, model="m")
    digest = compute_run_digest(record, read(recording), "1@2")
    assert digest == "0bd891350c848a7d2b91701139287c1cde8ac0edefa06aef1b2d4d3b205df7d4"


def test_concurrent_run_is_refused(run_command, recording, output_directory, tmp_path, read_record, interrupt_after):
    others = write_recording(tmp_path / "other", (3, 4, 5)), recording
    errors = []
    interrupt_after(0, lambda: errors.extend(execute_job(Job(str(other), output_directory)).error for other in others))
    assert run_command(recording) == 0
    assert ["being written" in error for error in errors] == [True, True]
    assert read_record()["input"] == str(recording)


def test_input_files_are_not_overwritten_through_a_link(run_command, recording, output_directory):
    assert run_command(recording, "--check") == 0
    (output_directory / "depth").symlink_to(recording / "depth")
    before = read_all_files(recording)
    assert "is a link" in run_command(recording)
    assert read_all_files(recording) == before


def test_output_names_cover_everything_that_a_run_writes(run_command, recording, output_directory):
    assert run_command(recording, "--npy", "--ply", "--bag", "--kitti", "--map") == 0
    assert {path.name for path in output_directory.iterdir()} <= set(OUTPUT_NAMES)


def test_run_whose_files_were_removed_is_not_complete(recording, output_directory, read_record):
    job = Job(str(recording), output_directory, model=MODEL[1])
    source = job.open_source()
    with pytest.raises(InputError, match="removed during the run"):
        job.process_source(
            source,
            job.create_pipeline(source),
            on_frame=lambda: (output_directory / "camera.json").unlink(missing_ok=True),
        )
    assert not read_record()["complete"]


def test_finished_job_is_rerun_if_an_input_or_output_changed(recording, output_directory, tmp_path):
    (recording / "image").rename(tmp_path / "frames")
    (recording / "image").symlink_to(tmp_path / "frames")
    job = Job(str(recording), output_directory, model=MODEL[1], extras=["bag"])
    for change in (
        lambda: None,
        lambda: shutil.rmtree(output_directory / "depth"),
        lambda: (output_directory / "bag/bag.mcap").unlink(),
        lambda: shutil.copy(tmp_path / "frames/0.bmp", tmp_path / "frames/3.bmp"),
    ):
        change()
        results = map(execute_job, [job] * 2)
        assert [(result.error, result.was_finished) for result in results] == [(None, False), (None, True)]
    assert len(list(output_directory.glob("depth/*"))) == 4


def test_replaced_recording_does_not_count_as_finished(recording, output_directory):
    job = Job(str(recording), output_directory, model=MODEL[1])
    assert execute_job(job).record.complete
    write_recording(recording, (3, 4, 5))
    assert "another recording" in execute_job(job).error


def test_output_scale_is_recorded_and_never_mixed(run_command, recording, output_directory, interrupt_after):
    assert "positive" in run_command(recording, "--output-scale", 0)
    assert run_command(recording, "--output-scale", 1000, "--npy") == 0
    metres = np.load(output_directory / "depth_npy/2.npy")
    assert read_png(output_directory / "depth/2.png") == pytest.approx(
        np.where(metres < 65.5345, 1000 * metres, 0), abs=0.51
    )
    assert json.loads((output_directory / "camera.json").read_text())["depth_scale"] == 1000

    interrupt_after(1)
    assert run_command(recording) == 130
    assert json.loads((output_directory / "camera.json").read_text())["depth_scale"] == 256
    assert [path.name for path in output_directory.glob("depth/*")] == ["0.png"]
