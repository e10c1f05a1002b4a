"""A small copy of each published layout, built from its description."""

import json
import shutil

import cv2
import numpy as np
import pytest

from aperit import InputError
from aperit.classes import UNLABELLED, Label
from aperit.models.recurrent.experiments.real import score_cityscapes, score_eigen
from aperit.result import Result
from aperit.training.datasets.detection import find_recordings, list_entries
from aperit.training.examples import FIRST_GROUP, cache_recording, load_examples

SHAPE = 40, 80
DRIVE = "2011_09_26_drive_0001_sync"
CAMERAS = """calib_time: 09-Jan-2012 13:57:47
R_rect_00: 1 0 0 0 1 0 0 0 1
P_rect_02: 100 0 40 0 0 100 20 0 0 0 1 0
P_rect_03: 100 0 40 -50 0 100 20 0 0 0 1 0
"""


def write_file(path, value, shape=SHAPE, dtype=np.uint8):
    """Write text, or an image of one value or RGB colour."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(value, str):
        path.write_text(value)
    else:
        cv2.imwrite(str(path), np.full((*shape, *np.shape(value)), np.flip(value), dtype))


def read_only_frame(root, split="train"):
    (entry,) = list_entries(root, split)
    return entry.recording, *entry.read()[:2]


def make_constant_model(depth, label):
    def model(camera, image, reset=True):
        ones = np.ones(image.shape[:2], np.uint8)
        return Result(np.float32(depth) * ones, np.uint8(label) * ones, ones, ones)

    return model


@pytest.fixture
def synthia(tmp_path):
    sequence, frame = tmp_path / "SYNTHIA-SEQS-05-SPRING", "Stereo_Left/Omni_F/000000.png"
    write_file(sequence / "RGB" / frame, (9, 8, 7), (760, 1280))
    write_file(sequence / "Depth" / frame, (1234,) * 3, (760, 1280), np.uint16)
    write_file(sequence / "GT/LABELS" / frame, (8, 300, 0), (760, 1280), np.uint16)
    return sequence, frame


def test_synthia(synthia, tmp_path):
    name, camera, layers = read_only_frame(tmp_path)
    assert name == "sim-SYNTHIA-SEQS-05-SPRING-Stereo_Left-Omni_F" and camera.fx == pytest.approx(532.74, abs=0.01)
    assert layers["truth"][0, 0] == pytest.approx(12.34) and layers["labels"][0, 0] == Label.CAR
    assert layers["image"][0, 0].tolist() == [9, 8, 7]
    write_file(synthia[0] / "Depth" / synthia[1], 12, (760, 1280))
    with pytest.raises(InputError, match="16 bits"):
        read_only_frame(tmp_path)


def test_synthia_sample_labels(synthia, samples):
    shutil.copyfile(samples / "synthia/000000_label.png", synthia[0] / "GT/LABELS" / synthia[1])
    layers = read_only_frame(synthia[0])[2]
    assert np.bincount(layers["labels"][-50:].ravel()).argmax() == Label.ROAD
    assert (layers["labels"] == Label.SKY).any() and not layers["truth"][layers["labels"] == Label.SKY].any()


@pytest.fixture
def virtual_kitti(tmp_path):
    def path(layer, name):
        return tmp_path / f"vkitti_2.0.3_{layer}/Scene01/clone/frames/{layer}/Camera_0/{name}"

    write_file(path("rgb", "rgb_00000.jpg"), (9, 8, 7), (375, 1242))
    write_file(path("depth", "depth_00000.png"), 2500, (375, 1242), np.uint16)
    write_file(path("classSegmentation", "classgt_00000.png"), (255, 127, 80), (375, 1242))
    return path


def test_virtual_kitti(virtual_kitti, tmp_path):
    name, _, layers = read_only_frame(tmp_path)
    assert name.startswith("sim-") and layers["truth"][0, 0] == 25 and layers["labels"][0, 0] == Label.CAR
    write_file(virtual_kitti("depth", "depth_00000.png"), 65535, (375, 1242), np.uint16)
    assert not read_only_frame(tmp_path)[2]["truth"].any()


def test_virtual_kitti_sample_labels(virtual_kitti, samples, tmp_path):
    shutil.copyfile(samples / "vkitti2/classgt_00000.png", virtual_kitti("classSegmentation", "classgt_00000.png"))
    labels = read_only_frame(tmp_path)[2]["labels"]
    is_miscellaneous = (cv2.imread(str(samples / "vkitti2/classgt_00000.png")) == 80).all(-1)
    assert np.array_equal(labels == UNLABELLED, is_miscellaneous) and labels[-1, 620] == Label.ROAD


@pytest.mark.parametrize(("order", "scale"), [("<f4", "-1.0"), (">f4", "255")])
def test_scene_flow(tmp_path, order, scale):
    for scene in ("15mm_focallength/scene_forwards/fast", "TEST/A/0000"):
        for side in ("left", "right"):
            write_file(tmp_path / "frames_cleanpass" / scene / side / "0001.png", (9, 8, 7), (540, 960))
        write_file(path := tmp_path / "disparity" / scene / "left/0001.pfm", "")
        path.write_bytes(f"Pf\n960 540\n{scale}\n".encode() + np.repeat([45, 9], 270 * 960).astype(order).tobytes())
    name, _, layers = read_only_frame(tmp_path)
    assert name.startswith("sim-") and layers["truth"][[0, -1], 0].tolist() == [50, 10]


def test_cityscapes(tmp_path):
    calibration = {"intrinsic": {"fx": 100, "fy": 101, "u0": 40, "v0": 20}, "extrinsic": {"baseline": 0.2}}
    write_file(tmp_path / "leftImg8bit/val/ulm/ulm_000000_000019_leftImg8bit.png", (9, 8, 7))
    with pytest.raises(InputError, match="camera_trainvaltest"):
        read_only_frame(tmp_path, "val")
    write_file(tmp_path / "camera/val/ulm/ulm_000000_000019_camera.json", json.dumps(calibration))
    write_file(tmp_path / "gtFine_trainvaltest/gtFine/val/ulm/ulm_000000_000019_gtFine_labelIds.png", 26)
    write_file(tmp_path / "disparity/val/ulm/ulm_000000_000019_disparity.png", 4 * 256 + 1, dtype=np.uint16)
    layers = read_only_frame(tmp_path, "val")[2]
    assert layers["labels"][0, 0] == Label.CAR and layers["stereo"][0, 0] == 5
    assert not list(list_entries(tmp_path, "train"))
    assert score_cityscapes(make_constant_model(1, Label.CAR), tmp_path) == {"accuracy": 1, "iou": 1}


def test_camvid_keeps_its_test_split_out_of_training(tmp_path):
    for stem in ("0001TP_006690", "0001TP_008550", "0016E5_07959", "Seq05VD_f00000"):
        write_file(tmp_path / f"data/stills/701_StillsRaw_full/{stem}.png", (9, 8, 7))
        write_file(tmp_path / f"data/stills/LabeledApproved_full/{stem}_L.png", (128, 0, 192))
    for split, group in (("train", 11), ("test", 3)):
        write_file(tmp_path / f"data/segnet/{split}/a.png", (9, 8, 7))
        write_file(tmp_path / f"data/segnet/{split}annot/a.png", group)
    (tmp_path / "data/notes").mkdir()
    for recording in find_recordings(tmp_path / "data"):
        cache_recording(recording, tmp_path / "store")
    labels = {
        (example.recording, example.path.name): example["labels"][0, 0] for example in load_examples(tmp_path / "store")
    }
    assert labels == {("camvid-segnet", "a"): UNLABELLED, ("camvid-stills", "0001TP_006690"): FIRST_GROUP + 3}


def test_kitti_2015_and_a_matchers_output_as_its_truth(tmp_path):
    directory = tmp_path / "training"
    for name in ("image_2/000000_10.png", "image_2/000000_11.png", "image_3/000000_10.png"):
        write_file(directory / name, (9, 8, 7))
    write_file(directory / "disp_occ_0/000000_10.png", 10 * 256, dtype=np.uint16)
    with pytest.raises(InputError, match="calibration"):
        read_only_frame(tmp_path)
    write_file(directory / "calib_cam_to_cam/000000.txt", CAMERAS)
    assert read_only_frame(tmp_path)[2]["truth"][0, 0] == 5
    write_file(directory / "mc-cnn/000000_10.png", 5 * 256, dtype=np.uint16)
    assert read_only_frame(tmp_path)[2]["truth"][0, 0] == 10


def test_kitti_raw_with_the_completion_benchmarks_truth(tmp_path):
    write_file(tmp_path / f"train/{DRIVE}/proj_depth/groundtruth/image_02/0000000005.png", 7 * 256, dtype=np.uint16)
    with pytest.raises(InputError, match="raw drives"):
        read_only_frame(tmp_path)
    drive = tmp_path / "2011_09_26" / DRIVE
    write_file(drive / "image_02/data/0000000005.png", (9, 8, 7))
    write_file(drive.parent / "calib_cam_to_cam.txt", CAMERAS)
    write_file(drive.parent / "calib_velo_to_cam.txt", "R: 0 -1 0 0 0 -1 1 0 0\nT: 0 0 0\n")
    write_file(sweep := drive / "velodyne_points/data/0000000005.bin", "")
    np.array([(10, y, z, 0) for z in (0, -1) for y in (1, -1)], "<f4").tofile(sweep)
    _, camera, layers = read_only_frame(tmp_path)
    assert camera.baseline == 0.5 and layers["truth"][0, 0] == 7
    assert layers["sensor"][20, 30] == 10
    assert layers["beam"][[20, 20, 30, 30], [30, 50, 30, 50]].tolist() == [1, 1, 2, 2]
    write_file(tmp_path / "eigen.txt", f"2011_09_26/{DRIVE} 5 l\n")
    assert score_eigen(make_constant_model(12, 0), tmp_path, tmp_path / "eigen.txt")["abs_rel"] == pytest.approx(0.2)


def test_a_real_sweeps_beams_go_from_top_to_bottom(samples):
    beam = read_only_frame(samples / "kitti-raw")[2]["beam"]
    rows = [np.nonzero(beam[:, 500:700] == number)[0].mean() for number in range(1, 40)]
    assert (np.diff(rows) > 0).all()


def test_the_completion_benchmarks_selection(tmp_path):
    name = DRIVE + "_{}_0000000005_image_02"
    write_file(tmp_path / "image" / f"{name.format('image')}.png", (9, 8, 7))
    write_file(tmp_path / "intrinsics" / f"{name.format('image')}.txt", "100 0 40 0 101 20 0 0 1")
    for directory, metres in (("velodyne_raw", 3), ("groundtruth_depth", 4)):
        write_file(tmp_path / directory / f"{name.format(directory)}.png", metres * 256, dtype=np.uint16)
    _, camera, layers = read_only_frame(tmp_path)
    assert (camera.fy, layers["sensor"][0, 0], layers["truth"][0, 0]) == (101, 3, 4)
