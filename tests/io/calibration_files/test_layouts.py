"""Minimal examples of other tools' calibration files, and keys that must not be ignored."""

import json

import cv2
import numpy as np
import pytest
from recordings import LIDAR_TO_CAMERA, format_numbers, save_file
from scipy.spatial.transform import Rotation

from aperit import InputError, read

K, D = [60, 0, 31.5, 0, 61, 23.5, 0, 0, 1], [-0.1, 0.02, 0.001, 0.002]
INTRINSICS = {"fx": 60, "fy": 61, "cx": 31.5, "cy": 23.5}
EXTRINSICS = LIDAR_TO_CAMERA.copy()
EXTRINSICS[:3, :3] = Rotation.from_rotvec((0.02, 0.1, -0.03)).as_matrix() @ LIDAR_TO_CAMERA[:3, :3]
INVERSE_EXTRINSICS = np.linalg.inv(EXTRINSICS)
XYZW, XYZ = Rotation.from_matrix(INVERSE_EXTRINSICS[:3, :3]).as_quat().tolist(), INVERSE_EXTRINSICS[:3, 3].tolist()


@pytest.fixture
def image(tmp_path):
    return save_file(tmp_path / "a.png", np.zeros((48, 64), np.uint8))


def format_opencv_yaml(header="%YAML:1.0\n---\n", **matrices):
    return header + "".join(
        f"{name}: !!opencv-matrix\n   rows: 1\n   cols: 1\n   dt: d\n   data:{np.ravel(values).tolist()}\n"
        for name, values in matrices.items()
    )


def format_prefixed_keys(prefix, **values):
    return "".join(f"{prefix}{key}: {value}\n" for key, value in values.items())


def format_kalibr(
    name="cam0", intrinsics=(60, 61, 31.5, 23.5), d=D, model="radtan", camera="pinhole", size=(64, 48), **extra
):
    keys = {"camera_model": camera, "intrinsics": list(intrinsics), "resolution": list(size)}
    return f"{name}:\n" + format_prefixed_keys("  ", **keys, distortion_model=model, distortion_coeffs=d, **extra)


def format_ros_ini(name="front", k=K, d=D, p=(58, 0, 31.5, 0, 0, 59, 23.5, 0, 0, 0, 1, 0), size=(64, 48)):
    def format_rows(values, count):
        return "\n".join(map(format_numbers, np.reshape(values, (count, -1))))

    rectification = format_rows(np.eye(3), 3)
    return (
        f"# oST version 5.0 parameters\n\n\n[image]\n\nwidth\n{size[0]}\n\nheight\n{size[1]}\n\n[{name}]\n\n"
        f"camera matrix\n{format_rows(k, 3)}\n\ndistortion\n{format_rows(d, 1)}\n\nrectification\n{rectification}\n\n"
        f"projection\n{format_rows(p, 3)}\n\n"
    )


RADTAN = dict(zip(("k1", "k2", "p1", "p2"), D, strict=True))
EQUIDISTANT = dict(zip(("k1", "k2", "k3", "k4"), D, strict=True))
ORB = "%YAML:1.0\n\nViewer.PointSize:2\nORBextractor.scaleFactor: 1.2\n"
LIVO = "scale: 0.5\n" + format_prefixed_keys("cam_", width=64, height=48, **INTRINSICS)
XML = '<{0} type_id="opencv-matrix"><rows>1</rows><dt>d</dt><data>\n  {1}</data></{0}>'
INTRINSICS_FILES = {
    "kalibr.yaml": format_kalibr(timeshift_cam_imu=0.01)
    + format_kalibr("cam1", size=(640, 480))
    + format_kalibr("cam2"),
    "fisheye kalibr.yaml": format_kalibr(model="equidistant"),
    "euroc.yaml": f"T_BS:\n  rows: 4\n  data: {np.eye(4).ravel().tolist()}\nintrinsics: [60, 61, 31.5, 23.5]\n"
    f"camera_model: pinhole\ndistortion_model: radial-tangential\ndistortion_coefficients: {D}",
    "orb2.yaml": ORB + format_prefixed_keys("Camera.", **INTRINSICS, **RADTAN),
    "orb3.yaml": ORB + 'Camera.type: "PinHole"\n' + format_prefixed_keys("Camera1.", **INTRINSICS, **RADTAN),
    "fisheye orb3.yaml": ORB
    + 'Camera.type: "KannalaBrandt8"\n'
    + format_prefixed_keys("Camera1.", **INTRINSICS, **EQUIDISTANT),
    "autoware.yml": format_opencv_yaml(CameraMat=K, DistCoeff=D) + "ImageSize: [ 64, 48 ]\nReprojectionError: 0.\n",
    "livo.yaml": "cam_model: Pinhole\n" + LIVO + format_prefixed_keys("cam_", **{f"d{i}": x for i, x in enumerate(D)}),
    "fisheye livo.yaml": "cam_model: EquidistantCamera\n" + LIVO + format_prefixed_keys("", **EQUIDISTANT),
    "direct.json": json.dumps(
        {"camera": {"camera_model": "plumb_bob", "intrinsics": list(INTRINSICS.values()), "distortion_coeffs": D}}
    ),
    "ost.txt": format_ros_ini(),
    "fisheye opencv.xml": '<?xml version="1.0"?>\n<opencv_storage><fisheye_model>1</fisheye_model>'
    + XML.format("camera_matrix", format_numbers(K))
    + XML.format("distortion_coefficients", format_numbers(D))
    + "</opencv_storage>",
    "nested.json": json.dumps({"rig": {"cam": {"K": np.reshape(K, (3, 3)).tolist(), "D": [*D, 0]}, "serial": 7}}),
    "fisheye own.json": json.dumps(INTRINSICS | {"distortion": D, "distortion_model": "equidistant"}),
    **{
        f"{key}.json": json.dumps(INTRINSICS | {key: [*D, 0]}) for key in ("D", "distortion_coefficients", "dist_coefs")
    },
}


@pytest.mark.parametrize("text_options", [{}, {"encoding": "utf-8-sig", "newline": "\r\n"}])
@pytest.mark.parametrize("name", INTRINSICS_FILES)
def test_distorted_intrinsics_are_read(image, tmp_path, name, text_options):
    (tmp_path / name).write_text(INTRINSICS_FILES[name], **text_options)
    camera = read(image, camera=tmp_path / name).camera
    assert camera.matrix.ravel().tolist() == K
    assert np.trim_zeros(camera.distortion).tolist() == D
    assert camera.fisheye == name.startswith("fisheye")


@pytest.mark.parametrize(
    ("name", "text", "rectified", "expected"),
    [
        ("a.json", json.dumps({"width": 64, "intrinsic_matrix": [60, 0, 0, 0, 61, 0, 31.5, 23.5, 1]}), None, (60, 61)),
        ("a.txt", "# fx fy cx cy\n60.0 61.0 31.5 23.5\n", None, (60, 61)),
        ("ost.txt", format_ros_ini(), True, (58, 59)),
        ("a.yaml", "K: [120, 0, 63.5, 0, 122, 47.5, 0, 0, 1]\nbinning_x: 2\nbinning_y: 2", None, (60, 61)),
    ],
)
def test_pinhole_intrinsics_are_read(image, tmp_path, name, text, rectified, expected):
    camera = read(image, camera=save_file(tmp_path / name, text), rectified=rectified).camera
    assert (camera.fx, camera.fy, camera.cx, camera.cy, camera.is_pinhole) == (*expected, 31.5, 23.5, True)


@pytest.mark.parametrize("key", ["DepthMapFactor", "RGBD.DepthMapFactor"])
def test_orb_slam_depth_factor_is_applied(image, tmp_path, key):
    file = save_file(tmp_path / "orb.yaml", f"{INTRINSICS_FILES['orb3.yaml']}{key}: 5000.0\nCamera.fps: 30\n")
    source = read(image, camera=file, depth=save_file(tmp_path / "d.png", np.full((48, 64), 10_000, np.uint16)))
    assert (source.fps, next(iter(source)).depth.max()) == (30, 2)


EXTRINSICS_FILES = {
    "autoware.yaml": format_opencv_yaml(CameraExtrinsicMat=INVERSE_EXTRINSICS, CameraMat=K),
    "livo.yaml": "extrin_calib:\n  extrinsic_T: [1, 2, 3]\n"
    + format_prefixed_keys("  ", Rcl=EXTRINSICS[:3, :3].ravel().tolist(), Pcl=EXTRINSICS[:3, 3].tolist()),
    "direct.json": json.dumps({"results": {"init_T_lidar_camera": [0] * 7, "T_lidar_camera": XYZ + XYZW}}),
    "named.json": json.dumps(
        {"camera_to_lidar": {"q": dict(zip("xyzw", XYZW, strict=True)), "t": dict(zip("xyz", XYZ, strict=True))}}
    ),
    "wxyz.json": json.dumps({"camera_to_lidar": {"wxyz": np.roll(XYZW, 1).tolist(), "translation": XYZ}}),
    "parts.json": json.dumps(
        {"rig": {"lidar_to_camera": {"R": EXTRINSICS[:3, :3].tolist(), "t": EXTRINSICS[:3, 3].tolist()}}}
    ),
}


@pytest.mark.parametrize("name", EXTRINSICS_FILES)
def test_lidar_extrinsics_are_read(image, tmp_path, name):
    files = [
        save_file(tmp_path / "lens.json", json.dumps(INTRINSICS)),
        save_file(tmp_path / name, EXTRINSICS_FILES[name]),
    ]
    assert read(image, camera=files).camera.lidar_to_camera == pytest.approx(EXTRINSICS)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        (INTRINSICS | {"image_width": 128, "image_height": 96}, "not for 64x48 images but for 128x96"),
        (INTRINSICS | {"D": D}, "either lens"),
        (INTRINSICS | {"D": [*D, 0], "distortion": [0.3, 0, 0, 0, 0]}, "D and distortion disagree"),
        (INTRINSICS | {"K": [90, *K[1:]]}, "fx and the camera matrix disagree"),
        (INTRINSICS | {"distortion": D, "fisheye": True, "distortion_model": "plumb_bob"}, "disagree"),
        (INTRINSICS | {"lens": {"radial_distortion": D}}, "'lens.radial_distortion'.*'distortion'"),
        (INTRINSICS | {"distortion": RADTAN}, "'distortion.k1'.*'distortion'"),
        (INTRINSICS | {"distortion": D, "lens_type": "Fisheye"}, "'lens_type'.*'distortion_model'"),
        (INTRINSICS | {"depth_unit": 0.001}, "'depth_unit'.*'depth_scale'"),
        (INTRINSICS | {"doffs_px": 0, "disp_offset": 4}, "'disp_offset'.*'disparity_offset'"),
        (INTRINSICS | {"binning_x": 2, "binning_y": 2}, "binning_x"),
        (INTRINSICS | {"right": INTRINSICS | {"k1": 0.1}}, "'right.k1'"),
        (INTRINSICS | {"extrinsics": LIDAR_TO_CAMERA.tolist()}, "'extrinsics' does not give its direction"),
        (INTRINSICS | {"camera_to_lidar": {"rotation": XYZW, "translation": XYZ}}, "where its w is"),
        (INTRINSICS | {"camera_to_lidar": {"xyzw": XYZW}}, "one rotation and one translation"),
        (
            INTRINSICS | {"camera_to_lidar": EXTRINSICS.tolist(), "lidar_to_camera": EXTRINSICS.tolist()},
            "not the inverse",
        ),
        (INTRINSICS | {"skew": 3}, "'skew'"),
        (INTRINSICS | {"camera_model": "ds"}, "camera_model is 'ds'"),
        (INTRINSICS | {"cx": 0, "cy": 0}, "in their corner"),
        ({"Camera.fx": 60, "Camera.fy": 60}, "not all of fx, fy, cx and cy"),
        ({"K": [60, 5, *K[2:]]}, "skew"),
        ({"color": INTRINSICS, "depth": INTRINSICS}, "several cameras: color, depth"),
        ({"cam0": {"camera_model": "omni", "intrinsics": [1, *INTRINSICS.values()]}}, "camera_model is 'omni'"),
        ({"width": 64, "height": 48, "focal": 60}, 'Its keys are: width, height, focal.*\n.*"fx"'),
        ({"lidar-camera": {"t": XYZ}}, "Its keys are: lidar-camera.t(.|\n)*camera_to_lidar"),
        ({"fps": 10}, "no focal length in .*a.json"),
    ],
)
def test_unusable_keys_are_rejected_by_name(image, tmp_path, values, message):
    with pytest.raises(InputError, match=message):
        read(image, camera=save_file(tmp_path / "a.json", json.dumps(values)))


def test_annotations_and_other_cameras_are_ignored(image, tmp_path):
    values = INTRINSICS | {
        "model": "D435",
        "camera_model": "D435",
        "resolution": "VGA",
        "serial": 12,
        "k1": 0,
        "infrared": INTRINSICS | {"k1": 0.1},
    }
    assert read(image, camera=save_file(tmp_path / "a.json", json.dumps(values))).camera.is_pinhole


SIZE, PAIR_INTRINSICS = (160, 96), (100, 100, 79.5, 47.5)
MATRIX = np.array([[100, 0, 79.5], [0, 100, 47.5], [0, 0, 1]])
P1, P2 = (np.column_stack([MATRIX, (tx, 0, 0)]) for tx in (0, -20))
NO_DISTORTION = [0] * 5
ROTATION = Rotation.from_rotvec((0.02, -0.03, 0.01)).as_matrix()
LEFT_TO_RIGHT = np.vstack([np.column_stack([ROTATION, ROTATION @ (-0.2, 0, 0)]), (0, 0, 0, 1)])


def write_wall_pair(path, rotation=None, offset=0):
    """Write a pair with a 0.2 m baseline, facing a wall at 2.5 m. `rotation` and `offset` modify the right camera."""
    left = cv2.resize(np.random.default_rng(0).integers(256, size=(48, 80), dtype=np.uint8), SIZE)
    right = np.roll(left, offset - 8, axis=1)
    if rotation is not None:
        right = cv2.warpPerspective(right, MATRIX @ rotation @ np.linalg.inv(MATRIX), SIZE)
    return save_file(path / "l.png", left), save_file(path / "r.png", right)


def get_median_depth(source):
    depth = next(iter(source)).depth
    assert np.mean(depth > 0) > 0.6
    return np.median(depth[depth > 0])


ORB_INTRINSICS = dict(zip(INTRINSICS, PAIR_INTRINSICS, strict=True))
KALIBR_PAIR = format_kalibr("cam0", PAIR_INTRINSICS, NO_DISTORTION[:4], size=SIZE) + format_kalibr(
    "cam1", PAIR_INTRINSICS, NO_DISTORTION[:4], size=SIZE, T_cn_cnm1="{}"
)
RAW_PAIRS = {
    "Kalibr": [KALIBR_PAIR.format(LEFT_TO_RIGHT.tolist())],
    "OpenCV": [
        format_opencv_yaml(R=ROTATION, T=LEFT_TO_RIGHT[:3, 3], R1=np.eye(3), R2=ROTATION.T, P1=P1 / 2, P2=P2 / 2),
        format_opencv_yaml(M1=MATRIX, D1=NO_DISTORTION, M2=MATRIX, D2=NO_DISTORTION),
    ],
    "ORB-SLAM3": [
        format_opencv_yaml(ORB, **{"Stereo.T_c1_c2": np.linalg.inv(LEFT_TO_RIGHT)})
        + format_prefixed_keys("Camera1.", **ORB_INTRINSICS)
        + format_prefixed_keys("Camera2.", **ORB_INTRINSICS)
    ],
    "ORB-SLAM2": [
        format_opencv_yaml(
            ORB, **{"LEFT.K": MATRIX, "LEFT.P": P1, "RIGHT.K": MATRIX, "RIGHT.R": ROTATION.T, "RIGHT.P": P2}
        )
        + format_prefixed_keys("Camera.", **ORB_INTRINSICS)
    ],
}


@pytest.mark.parametrize("tool", RAW_PAIRS)
def test_unrectified_pairs_give_the_right_depth(tmp_path, tool):
    left, right = write_wall_pair(tmp_path, ROTATION)
    files = [save_file(tmp_path / f"{index}.yaml", text) for index, text in enumerate(RAW_PAIRS[tool])]
    assert get_median_depth(read(left, right=right, camera=files)) == pytest.approx(2.5, rel=0.02)


OPENCV_PAIR = format_opencv_yaml(
    M1=MATRIX * (1.1, 1.1, 1), D1=[*D, 0], M2=MATRIX, D2=NO_DISTORTION, R=ROTATION, T=LEFT_TO_RIGHT[:3, 3], P1=P1, P2=P2
)
MIDDLEBURY = "cam0=[100 0 79.5; 0 100 47.5; 0 0 1]\ncam1=[100 0 83.5; 0 100 47.5; 0 0 1]\ndoffs=4\nbaseline=200\n"


@pytest.mark.parametrize(
    ("name", "text", "offset"),
    [
        ("stereo.yml", OPENCV_PAIR, 0),
        (
            "ost.txt",
            format_ros_ini("left", MATRIX, p=P1, size=SIZE) + format_ros_ini("right", MATRIX, p=P2, size=SIZE),
            0,
        ),
        ("orb.yaml", ORB + format_prefixed_keys("Camera.", **ORB_INTRINSICS, bf=20), 0),
        ("calib.txt", MIDDLEBURY, 4),
        ("camera.json", json.dumps(ORB_INTRINSICS | {"baseline": 0.2, "disparity_offset": 4}), 4),
    ],
)
def test_rectified_pairs_give_the_right_depth(tmp_path, name, text, offset):
    left, right = write_wall_pair(tmp_path, offset=offset)
    source = read(left, right=right, camera=save_file(tmp_path / name, text), rectified=True)
    assert (source.camera.fx, source.camera.baseline, get_median_depth(source)) == pytest.approx(
        (100, 0.2, 2.5), rel=0.01
    )


def test_opencv_p2_is_not_read_as_kitti(tmp_path):
    camera = read(
        write_wall_pair(tmp_path)[0], camera=save_file(tmp_path / "stereo.yml", OPENCV_PAIR), rectified=False
    ).camera
    assert (camera.fx, camera.distortion.tolist()) == (pytest.approx(110), [*D, 0])


def test_swapped_pair_is_rejected_for_stereo_only(tmp_path):
    left, right = write_wall_pair(tmp_path, ROTATION)
    file = save_file(tmp_path / "camchain.yaml", KALIBR_PAIR.format(np.linalg.inv(LEFT_TO_RIGHT).tolist()))
    assert read(left, camera=file).camera.baseline is None
    with pytest.raises(InputError, match="not to the right"):
        list(read(left, right=right, camera=file, baseline=0.2))


def test_euroc_directory_is_read(tmp_path):
    stamps = [1_700_000_000 * 10**9 + step * 10**8 for step in range(2)]
    for name, image_path, pose in zip(
        ("cam0", "cam1"), write_wall_pair(tmp_path, ROTATION), (np.eye(4), LEFT_TO_RIGHT), strict=True
    ):
        directory = tmp_path / "MH_01/mav0" / name
        keys = {"intrinsics": list(PAIR_INTRINSICS), "resolution": list(SIZE), "rate_hz": 10}
        save_file(
            directory / "sensor.yaml",
            format_opencv_yaml(T_BS=EXTRINSICS @ np.linalg.inv(pose)) + format_prefixed_keys("", **keys),
        )
        save_file(directory / "data.csv", "#timestamp [ns],filename\r\n" + "".join(f"{x},{x}.png\r\n" for x in stamps))
        for stamp in stamps:
            save_file(directory / f"data/{stamp}.png", cv2.imread(str(image_path)))
    for path in ("MH_01", "MH_01/mav0"):
        source = read(tmp_path / path)
        assert (source.fps, source.camera.baseline, get_median_depth(source)) == pytest.approx((10, 0.2, 2.5), rel=0.02)
        assert [frame.stamp for frame in source] == stamps
