"""Conversion of decoded video frames to display images: rotation, mirroring and HDR tone mapping."""

from functools import cache

import av
import cv2
import numpy as np

# Transfer characteristics in ITU-T H.273.
PQ = 16
HLG = 18
REFERENCE_WHITE = {PQ: 0.58, HLG: 0.75}  # as a fraction of the signal range, by ITU-R BT.2408
KNEE = 0.8  # as a fraction of the reference white: higher luminance is compressed
GAMMA = 2.4  # of an SDR display
BT2020_TO_BT709 = np.array(
    [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]], np.float32
)
LEVEL_COUNT = 2**16


def render_frame(frame: av.VideoFrame, transfer: int) -> np.ndarray:
    """Return the (H, W, 3) uint8 RGB image that a player displays. `transfer` is the stream's `color_trc`."""
    image = _tone_map(frame, transfer) if transfer in REFERENCE_WHITE else frame.to_ndarray(format="rgb24")
    matrix = _get_display_matrix(frame)
    if _is_transposed(matrix):
        image = image.swapaxes(0, 1)
        matrix = matrix[::-1]
    step_x, step_y = np.where(np.diag(matrix) < 0, -1, 1)
    return np.ascontiguousarray(image[::step_y, ::step_x])


def get_pixel_aspect(frame: av.VideoFrame, sample_aspect: float) -> float:
    """Return a displayed pixel's width over its height, given that of a stored pixel."""
    return 1 / sample_aspect if _is_transposed(_get_display_matrix(frame)) else sample_aspect


def _get_display_matrix(frame: av.VideoFrame) -> np.ndarray:
    """Return the (2, 2) matrix that maps a stored position (x, y), as a row vector, to its displayed position."""
    stored = frame.side_data.get("DISPLAYMATRIX")  # type: ignore[call-overload]
    return np.eye(2) if stored is None else np.frombuffer(bytes(stored), np.int32).reshape(3, 3)[:2, :2]


def _is_transposed(matrix: np.ndarray) -> bool:
    return bool(abs(matrix[0, 1]) > abs(matrix[0, 0]))


def _tone_map(frame: av.VideoFrame, transfer: int) -> np.ndarray:
    levels = np.asarray(frame.to_ndarray(format="rgb48le"), np.uint16)
    luminance = cv2.transform(_build_luminance_table(transfer)[levels], BT2020_TO_BT709)
    excess = np.maximum(luminance - KNEE, 0)
    luminance = np.clip(luminance, 0, KNEE) + (1 - KNEE) * excess / (excess + 1 - KNEE)
    return cv2.convertScaleAbs(cv2.pow(luminance, 1 / GAMMA), alpha=255)


@cache
def _build_luminance_table(transfer: int) -> np.ndarray:
    """Return the linear luminance of each 16-bit level, with the reference white at 1."""
    curve = _linearise_pq if transfer == PQ else _linearise_hlg
    return (curve(np.linspace(0, 1, LEVEL_COUNT)) / curve(np.array(REFERENCE_WHITE[transfer]))).astype(np.float32)


def _linearise_pq(signal: np.ndarray) -> np.ndarray:
    """ITU-R BT.2100's curve."""
    root = signal ** (32 / 2523)
    return (np.maximum(root - 107 / 128, 0) / (2413 / 128 - 2392 / 128 * root)) ** (8192 / 1305)


def _linearise_hlg(signal: np.ndarray) -> np.ndarray:
    """ITU-R BT.2100's curve, with the system gamma of a 1000-nit display."""
    scene = np.where(signal <= 0.5, signal**2 / 3, (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12)
    return scene**1.2
