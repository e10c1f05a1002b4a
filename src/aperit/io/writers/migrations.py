"""Recognition of the output directories and journals that earlier releases wrote."""

import hashlib
import io
from pathlib import Path

import av
import cv2
import numpy as np
from pydantic import BaseModel

from aperit.io.source import Source
from aperit.io.writers.fingerprint import load_early_frames
from aperit.io.writers.panels import PANEL_WIDTH, TITLE_HEIGHT, get_canvas_size, get_panel_size
from aperit.io.writers.preview import PART_PATTERN, PREVIEW_FILE
from aperit.io.writers.record import RunRecord

# The fields of release 0.1.0. Later rig fields enter the digest only when set, so that its journals still match.
DIGEST_RECORD_FIELDS = {
    *("format_version", "aperit_version", "input", "stream", "settings", "model", "extras", "basis", "complete"),
    *("frames", "frames_with_depth", "frames_resumed", "frames_dropped", "skipped", "problems", "timings", "stems"),
}
DIGEST_RIG_FIELDS = {
    *("fx", "fy", "cx", "cy", "distortion", "fisheye", "width", "height", "rectification"),
    *("format_version", "baseline", "right", "lidar_to_camera", "point_columns", "depth_scale", "disparity_scale"),
    *("disparity_offset", "fps"),
}
MAX_CODEC_ERROR = 4  # grey levels: the mean change that video compression makes to a thumbnail
MIN_CORRELATION = 0.98  # between two thumbnails of one image that was decoded with different tone mapping


def compute_run_digest(record: RunRecord, source: Source, model_version: str) -> str:
    """Hash a new `record`, the rig and mask of `source`, and `model_version`. A run resumes only if the hash matches.

    Journals store it, so the hashed text must not change between releases.
    """
    rig = _format_rig(source.rig.config, "CameraFile")
    digest = hashlib.sha256(f"({record.model_dump(include=DIGEST_RECORD_FIELDS)!a}, {rig}, {model_version!a})".encode())
    digest.update(b"" if source.mask is None else source.mask.tobytes())
    return digest.hexdigest()


def _format_rig(value: object, type_name: str = "Lens") -> str:
    if not isinstance(value, BaseModel):
        return ascii(value)
    fields = [f"{name}={_format_rig(field)}" for name, field in value if name in DIGEST_RIG_FIELDS or field is not None]
    return f"{type_name}({', '.join(fields)})"


def matches_preview(directory: Path, record: RunRecord, source: Source) -> bool:
    """Identify the recording of a run without fingerprints, as 0.1.0 wrote them, by its preview's first image.

    The preview may be unfinished. If it cannot be read, the recording is accepted.
    """
    frame = next(load_early_frames(source, record.stems[:1]), None)
    if frame is None:
        return False
    part = directory / PART_PATTERN.format(frame.name)
    file = io.BytesIO(part.read_bytes()[1:]) if part.exists() else directory.absolute() / PREVIEW_FILE
    try:
        with av.open(file, "r") as video:
            canvas = next(video.decode(video=0)).to_ndarray(format="rgb24")
    except (av.FFmpegError, StopIteration, IndexError):
        return True
    return _contains_image(canvas, frame.image)


def _contains_image(canvas: np.ndarray, image: np.ndarray) -> bool:
    """Whether the first panel of a decoded preview frame is `image`."""
    width, height = get_panel_size(image.shape)
    if canvas.shape[1::-1] not in (get_canvas_size((width, height), has_top_view) for has_top_view in (False, True)):
        return False
    panels = canvas[:height, PANEL_WIDTH - width : PANEL_WIDTH], cv2.resize(image, (width, height))
    top = min(TITLE_HEIGHT, height - 1)
    thumbnails = (cv2.resize(panel[top:], (32, 16), interpolation=cv2.INTER_AREA) for panel in panels)
    actual, expected = (thumbnail.ravel().astype(float) for thumbnail in thumbnails)
    if np.mean(abs(actual - expected)) < MAX_CODEC_ERROR:
        return True
    return bool(actual.std() and expected.std() and np.corrcoef(actual, expected)[0, 1] > MIN_CORRELATION)
