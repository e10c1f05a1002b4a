"""Conversion of a point cloud topic to depth images, deskewed to the time of the camera's image."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from aperit.common.errors import DamageError
from aperit.geometry.camera import quantise_transform
from aperit.geometry.depth import Sensor, is_dense
from aperit.geometry.projection import render_depth, render_sweep_depth, transform_points
from aperit.io.beams import render_beams
from aperit.io.poses.sweep_motion import Motion, SweepMotionTracker, compensate_motion
from aperit.io.ros.axes import OPTICAL, AxesClassifier, has_optical_name
from aperit.io.ros.context import BagContext
from aperit.io.ros.messages import decode_points, decode_rings
from aperit.io.ros.optical_frames import OpticalFrame, format_extrinsics_hint, get_axes_rotation
from aperit.io.ros.streams import TopicStream
from aperit.io.ros.synchronisation import SynchronisedMessages, Synchroniser
from aperit.io.ros.topics import SCAN_TYPES, Message
from aperit.io.ros.transforms import TransformBuffer, describe_missing_link
from aperit.io.source import SECOND, Sweep

ProjectedSweep = tuple[np.ndarray, Callable[[], np.ndarray]]  # (H, W) metres, and a function that returns the beams


class LidarTopic:
    """The extrinsics and the properties of a point cloud topic."""

    def __init__(self, stream: TopicStream, context: BagContext) -> None:
        self._stream = stream
        self._context = context
        self._has_user_extrinsics = "lidar_to_camera" in context.file_values
        clouds = list(stream.decode_sample(decode_points))
        sweeps = [points for points, _ in clouds]
        self._has_point_times = any(seconds is not None for _, seconds in clouds)
        self.optical_frame = context.infer_optical_frame() if self._has_user_extrinsics else self._infer_axes(sweeps)
        extrinsics = self._lookup_tf_extrinsics(context.transforms, context.stamp)
        self.rig = context.resolve_rig(("TF", {} if extrinsics is None else {"lidar_to_camera": extrinsics.tolist()}))
        cause = describe_missing_link(stream.frame_id, context.frame)
        self.rig.check_lidar(sweeps, f"{cause}, or pass --camera with a file that holds lidar_to_camera.")
        self.sensor = self._classify_sensor(sweeps)

    def lookup_extrinsics(self, transforms: TransformBuffer, stamp: int) -> np.ndarray:
        """Return the (4, 4) LiDAR-to-camera transform at `stamp`."""
        extrinsics = self._lookup_tf_extrinsics(transforms, stamp)
        return quantise_transform(np.asarray(self.rig.camera.lidar_to_camera) if extrinsics is None else extrinsics)

    def lookup_motion(self, transforms: TransformBuffer, stamp: int) -> Motion | None:
        return self.optical_frame.lookup_motion(transforms, stamp) if self.optical_frame else None

    @property
    def optical_frames(self) -> list[OpticalFrame]:
        """The TF frames through which the camera can be reached. The user's extrinsics take precedence over TF's."""
        through_lidar = OpticalFrame(self._stream.frame_id, np.asarray(self.rig.camera.lidar_to_camera))
        return [through_lidar] * self._has_user_extrinsics + ([self.optical_frame] if self.optical_frame else [])

    def can_use_tracking(self, has_point_times: bool) -> bool:
        """Whether image tracking can replace odometry. A stamp alone does not say when the beam crossed the view."""
        return self._stream.type not in SCAN_TYPES and (has_point_times or bool(self.rig.config.time_offset))

    def describe_deskewing(self) -> str:
        unit = "point" if self._has_point_times else "sweep as a whole"
        if self.lookup_motion(self._context.transforms, self._context.stamp):
            return f"corrected by TF, for each {unit}"
        if self.can_use_tracking(self._has_point_times):
            return f"corrected for each {unit}, by tracking the images wherever TF shows none"
        return "not corrected, unless TF shows some" + ": the points have no times" * (not self._has_point_times)

    def _lookup_tf_extrinsics(self, transforms: TransformBuffer, stamp: int) -> np.ndarray | None:
        if self._has_user_extrinsics or not self.optical_frame:
            return None
        return self.optical_frame.lookup_extrinsics(self._stream.frame_id, transforms, stamp)

    def _infer_axes(self, sweeps: list[np.ndarray]) -> OpticalFrame:
        context = self._context
        lidar_frame = self._stream.frame_id
        link = context.transforms.lookup_transform(lidar_frame, context.frame, context.stamp)
        if link is None:
            return OpticalFrame(context.frame)
        diagnosis = OPTICAL
        if len(points := max(sweeps, key=len, default=np.empty(0))):
            classifier = AxesClassifier(context.frame, context.transforms, context.stamp)
            camera = context.resolve_intrinsics(context.image_options).to_camera()
            diagnosis = classifier.classify_with_lidar(
                lidar_frame, transform_points(link, points), camera, context.shape
            )
        hint = format_extrinsics_hint(link, context.stereo_shift)
        trusted = context.trusted or not context.options.check_mounting
        rotation = get_axes_rotation(context.topics.image, context.frame, diagnosis, trusted, context.add_notice, hint)
        return OpticalFrame(context.frame, context.stereo_shift @ rotation)

    def _classify_sensor(self, sweeps: list[np.ndarray]) -> Sensor:
        """A depth camera publishes an organised or dense cloud in an optical frame."""
        if not has_optical_name(self._stream.frame_id):
            return "lidar"
        organised = getattr(self._stream.first_message, "height", 1) > 1
        depths = (render_sweep_depth(self.rig.camera, points, self.rig.shape) for points in sweeps)
        dense = self.rig.has_extrinsics and any(map(is_dense, depths))
        return "depth" if organised or dense else "lidar"


class SweepProjector:
    """The state of one pass over a bag. `read_image` decodes an adjacent image for tracking."""

    def __init__(
        self,
        lidar: LidarTopic,
        synchroniser: Synchroniser,
        transforms: TransformBuffer,
        deskew: bool,
        read_image: Callable[[Message], np.ndarray],
    ) -> None:
        self._lidar = lidar
        self._deskew = deskew
        self._synchroniser = synchroniser
        self._read_image = read_image
        self._transforms = transforms
        self._tracker = SweepMotionTracker(lidar.rig)

    def process_frame(self, messages: SynchronisedMessages, image: np.ndarray) -> ProjectedSweep | None:
        """Call this for every frame. None if the frame has no sweep, or the extrinsics are unknown."""
        cloud = messages.depth
        projection = self._project_sweep(messages, cloud, image) if cloud and self._lidar.rig.has_extrinsics else None
        thumbnails = self._tracker.thumbnails
        if thumbnails and messages.image.stamp not in thumbnails:
            self._tracker.add_thumbnail(messages.image.stamp, image)  # avoids decoding it again for the next frame
        return projection

    def read_sweep(self, cloud: Message, image: Message) -> Sweep:
        points, seconds = cloud.decode_with(decode_points)
        duration = 0 if seconds is None else round(seconds.max() * SECOND)
        return Sweep(points, cloud.stamp, seconds, self._synchroniser.get_sweep_delay(cloud, image, duration) / SECOND)

    def _project_sweep(self, messages: SynchronisedMessages, cloud: Message, image: np.ndarray) -> ProjectedSweep:
        sweep = self.read_sweep(cloud, messages.image)
        stamp = messages.image.stamp
        self._transforms.advance_to(stamp, messages.image.log_time)
        extrinsics = self._lidar.lookup_extrinsics(self._transforms, stamp + round(sweep.delay * SECOND))
        motion = self._lidar.lookup_motion(self._transforms, stamp) if self._deskew else None
        if self._deskew and motion is None and self._lidar.can_use_tracking(sweep.seconds is not None):
            with suppress(DamageError):
                motion = self._track_motion(messages, image, sweep, extrinsics)
        points = compensate_motion(sweep.points, sweep.times, extrinsics, motion)
        depth, point_indices = render_depth(self._lidar.rig.camera, points, image.shape[:2])
        return depth, lambda: render_beams(depth, point_indices, sweep.points, cloud.decode_with(decode_rings))

    def _track_motion(
        self, messages: SynchronisedMessages, image: np.ndarray, sweep: Sweep, extrinsics: np.ndarray
    ) -> Motion | None:
        if not (neighbour := messages.neighbour):
            return None
        tracker = self._tracker
        if (other := tracker.thumbnails.get(neighbour.stamp)) is None:
            other = tracker.add_thumbnail(neighbour.stamp, self._read_image(neighbour))
        current = tracker.add_thumbnail(messages.image.stamp, image)
        interval = (neighbour.stamp - messages.image.stamp) / SECOND
        return tracker.track_motion(current, other, interval, sweep.points, sweep.times, extrinsics)
