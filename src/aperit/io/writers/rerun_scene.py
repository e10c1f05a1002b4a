"""A frame as Rerun entities: the camera, its point cloud and the ground frame, moving in a z-up world."""

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple, Self

import cv2
import numpy as np

from aperit.classes import COLOURS, Label
from aperit.common.extras import require_extra
from aperit.io.codecs.png import DEPTH_SCALE, encode_depth, encode_png
from aperit.io.source import Frame
from aperit.io.writers.record import RunRecord
from aperit.mapping.cloud import sample_cloud
from aperit.mapping.occupancy import ObstacleModel
from aperit.mapping.world_frame import FramePose, UprightPoseConverter
from aperit.result import Result

with require_extra("rerun"):
    import rerun as rr

MAX_CLOUD_POINTS = 100_000  # per frame
MAX_TRAJECTORY_LENGTH = 1000  # poses that are drawn
SCAN_COLOUR = 255, 70, 50
SCAN_RADIUS = 0.04  # metres

Entities = Iterator[tuple[str, Any]]  # entity path and archetype


class RerunFrameData(NamedTuple):
    jpeg: np.ndarray
    depth_png: np.ndarray
    labels: np.ndarray
    intrinsics: np.ndarray
    points: np.ndarray
    colours: np.ndarray  # RGBA in a uint32
    classes: np.ndarray
    scan: np.ndarray  # (N, 3), metres, in the ground frame
    cells: np.ndarray
    grid_origin: np.ndarray
    ground_to_camera: np.ndarray

    @classmethod
    def from_result(cls, frame: Frame, result: Result, record: RunRecord) -> Self:
        cloud = sample_cloud(frame.camera, frame.image, result, record.voxel_size, MAX_CLOUD_POINTS)
        colours = np.column_stack([cloud["red"], cloud["green"], cloud["blue"], np.full(len(cloud), 255, np.uint8)])
        surroundings = ObstacleModel.from_result(frame.camera, result, record.limits)
        scan = surroundings.build_scan()
        grid = surroundings.build_grid(record.limits)
        is_hit = np.isfinite(scan.ranges)
        hits = scan.ranges[is_hit] * np.exp(1j * scan.angles[is_hit])
        return cls(
            jpeg=cv2.imencode(".jpg", cv2.cvtColor(frame.image, cv2.COLOR_RGB2BGR))[1],
            depth_png=np.asarray(encode_png(encode_depth(result.depth))),
            labels=result.labels,
            intrinsics=frame.camera.matrix,
            points=np.column_stack([cloud[axis] for axis in "xyz"]),
            colours=colours.view(">u4").astype(np.uint32).ravel(),
            classes=cloud["label"].astype(np.uint16),
            scan=np.column_stack([hits.real, hits.imag, np.zeros(len(hits))]),
            cells=grid.cells,
            grid_origin=np.array([*grid.origin, 0]),
            ground_to_camera=grid.to_camera,
        )


def build_static_entities() -> Entities:
    classes = [(int(label), label.name.lower().replace("_", " "), COLOURS[label].tolist()) for label in Label]
    yield "/", rr.AnnotationContext(classes)  # type: ignore[arg-type]
    yield "/", rr.ViewCoordinates.FLU


class RerunScene:
    def __init__(self, record: RunRecord) -> None:
        self._record = record
        self._upright_frames = UprightPoseConverter()
        self._world = 0
        self._trajectory = deque[np.ndarray](maxlen=MAX_TRAJECTORY_LENGTH)

    def build_entities(self, frame_pose: FramePose, data: RerunFrameData) -> Entities:
        """Yield the entities of the next frame."""
        yield from self._build_images(data)
        yield from self._build_obstacles(data)
        yield from self._build_motion(frame_pose, data.ground_to_camera)

    def _build_images(self, data: RerunFrameData) -> Entities:
        yield "camera", rr.Pinhole(image_from_camera=data.intrinsics, resolution=data.labels.shape[::-1])
        yield "camera/image", rr.EncodedImage(contents=data.jpeg.tobytes(), media_type="image/jpeg")
        yield "camera/labels", rr.SegmentationImage(data.labels)
        # As a child of the camera, the viewer would draw the depth as a second cloud, with its flying pixels.
        depth_range = 0, self._record.preview_range.far * DEPTH_SCALE
        depth = data.depth_png.tobytes()
        yield "depth", rr.EncodedDepthImage(depth, media_type="image/png", meter=DEPTH_SCALE, depth_range=depth_range)

    def _build_obstacles(self, data: RerunFrameData) -> Entities:
        yield "cloud", rr.Points3D(data.points, colors=data.colours, class_ids=data.classes, show_labels=False)
        yield "ground/scan", rr.Points3D(data.scan, colors=SCAN_COLOUR, radii=SCAN_RADIUS)
        height, width = data.cells.shape
        grid = rr.GridMap(
            data=data.cells[::-1].tobytes(),  # images start with the top row
            format=rr.components.ImageFormat(width, height, color_model="L", channel_datatype="U8"),
            cell_size=self._record.limits.resolution,
            translation=data.grid_origin,
            colormap=rr.components.Colormap.RvizMap,
        )
        yield "ground/grid", grid

    def _build_motion(self, frame_pose: FramePose, ground_to_camera: np.ndarray) -> Entities:
        """The trajectory restarts when the world frame changes."""
        world, pose = self._upright_frames.convert_pose(frame_pose)
        if world != self._world:
            self._world = world
            self._trajectory.clear()
        self._trajectory.append(pose[:3, 3])
        yield "odometry", rr.LineStrips3D([np.array(self._trajectory)])
        for path, matrix in (("camera", pose), ("cloud", pose), ("ground", pose @ ground_to_camera)):
            yield path, rr.Transform3D(translation=matrix[:3, 3], mat3x3=matrix[:3, :3])
