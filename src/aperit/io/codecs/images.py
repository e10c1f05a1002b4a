"""Listing and decoding of image, depth and disparity files."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np
from PIL import BmpImagePlugin, JpegImagePlugin, PngImagePlugin, PpmImagePlugin, TiffImagePlugin, WebPImagePlugin
from PIL.ExifTags import Base
from PIL.ImageFile import ImageFile

from aperit.common.errors import DamageError, InputError, add_error_context
from aperit.common.limits import check_image_size
from aperit.io.codecs.exr import read_exr
from aperit.io.resampling import resample_depth
from aperit.io.validation import check_depth

IMAGE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".bmp", ".webp", ".tif", ".tiff", ".ppm", ".pgm"})
DEPTH_SUFFIXES = frozenset({".png", ".pgm", ".tif", ".tiff", ".pfm", ".npy", ".exr"})
UNSUPPORTED_IMAGE_SUFFIXES = frozenset({".heic", ".heif", ".hif", ".avif", ".dng", ".jxl"})
BIT_DEPTH_PROBE_COUNT = 64  # 16-bit images that are decoded to detect a recording's bit depth
_IGNORED_SUFFIXES = frozenset({".txt", ".json", ".csv", ".md", ".yaml", ".yml", ".db", ".ini", ".xmp"})
_HEADER_PARSERS = (
    PngImagePlugin.PngImageFile,
    JpegImagePlugin.JpegImageFile,
    BmpImagePlugin.BmpImageFile,
    TiffImagePlugin.TiffImageFile,
    PpmImagePlugin.PpmImageFile,
    WebPImagePlugin.WebPImageFile,
)


def list_directory(directory: Path) -> list[Path]:
    """Return the entries that are not hidden, in natural order (2 before 10). Empty if `directory` does not exist."""
    return sorted(directory.glob("[!.]*"), key=lambda path: (get_natural_sort_key(path), path.name))


def list_files_by_stem(directory: Path, suffixes: frozenset[str]) -> dict[str, Path]:
    """Return the per-frame files in natural order. Metadata files are ignored; any other suffix is an error."""
    files: dict[str, Path] = {}
    for path in list_directory(directory):
        if path.suffix.lower() in _IGNORED_SUFFIXES or path.is_dir():
            continue
        check_image_format(path)
        if path.suffix.lower() not in suffixes:
            allowed = ", ".join(sorted(suffixes))
            raise InputError(f"{path}: this directory may hold {allowed} files. Convert or move it.")
        stem = re.sub(r"\.pcd$", "", path.stem, flags=re.IGNORECASE)  # nuScenes' sweeps end in .pcd.bin
        if files.setdefault(stem, path) != path:
            raise InputError(f"{path} and {files[stem].name} are the same frame. Move one of them away.")
    return files


def check_image_format(path: Path) -> None:
    if path.suffix.lower() in UNSUPPORTED_IMAGE_SUFFIXES:
        raise InputError(f"{path} is {path.suffix[1:].upper()}, which is not supported. Convert it to JPEG or PNG.")


def get_natural_sort_key(path: Path) -> list[str | float]:
    """Return a sort key that compares the numbers in the stem by value."""
    parts = re.split(r"(\d+(?:\.\d+)?)", path.stem)
    return [(float(part) if "." in part else int(part)) if i % 2 else part for i, part in enumerate(parts)]


@contextmanager
def translate_read_errors(name: object) -> Iterator[None]:
    """Prefix any InputError with `name`, and convert I/O and parser errors to DamageError."""
    try:
        with add_error_context(name):
            yield
    except InputError:
        raise
    except (OSError, ValueError, LookupError, TypeError, SyntaxError, EOFError, cv2.error) as error:
        cause = getattr(error, "strerror", None) or "damaged, or not in the format that its name says"
        raise DamageError(f"{name} cannot be read ({cause}). Replace or remove it.") from error


def decode_file(path: Path, flags: int = cv2.IMREAD_UNCHANGED) -> np.ndarray:
    """Decode an image file with OpenCV's `imread` flags."""
    with translate_read_errors(path):
        with path.open("rb") as file:
            _parse_header(file)  # enforces the size limit before the whole file is read
        return decode_bytes(path.read_bytes(), flags)


def decode_bytes(data: bytes, flags: int = cv2.IMREAD_UNCHANGED) -> np.ndarray:
    """Decode an encoded image. Parser errors are left for the caller to translate."""
    _parse_header(io.BytesIO(data)).verify()
    log_level = cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)  # one message per damaged file
    try:
        pixels = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    finally:
        cv2.utils.logging.setLogLevel(log_level)
    if pixels is None:
        raise ValueError("not decodable")
    return pixels


def _parse_header(file: BinaryIO) -> ImageFile:
    """Image.open is avoided, since its size limit is a global of the host program. The limit here is stricter."""
    for parser in _HEADER_PARSERS:
        file.seek(0)
        try:
            header = parser(file)
        except (SyntaxError, OSError):
            continue
        check_image_size(header.height, header.width)
        return header
    raise ValueError("no known header")


def read_orientation(path: Path) -> int:
    """Return the EXIF orientation: 1 is upright, 2 to 4 are mirrored or upside down, and 5 to 8 are transposed."""
    with translate_read_errors(path), path.open("rb") as file:
        header = _parse_header(file)
        needs_decoding = header.format == "PNG" and "exif" not in header.info
        return 1 if needs_decoding else header.getexif().get(Base.Orientation, 1)


def detect_bit_depth(pixels: np.ndarray) -> int:
    """Return how many bits of uint16 `pixels` are used: 8, 10, 12 or 16."""
    return next((bits for bits in (8, 10, 12) if pixels.max() < 1 << bits), 16)


def convert_to_uint8(pixels: np.ndarray, bit_depth: int | None = None) -> np.ndarray:
    """Scale uint16 `pixels` by `bit_depth`, which defaults to their own. Brighter pixels saturate."""
    if pixels.dtype == np.uint8:
        return pixels
    if pixels.dtype != np.uint16:
        raise InputError(f"its pixels are {pixels.dtype}. Save the image with 8 or 16 bits a channel.")
    return np.minimum(pixels >> (bit_depth or detect_bit_depth(pixels)) - 8, 255).astype(np.uint8)


def read_image(path: Path, shape: tuple[int, ...] | None = None, bit_depth: int | None = None) -> np.ndarray:
    """Return an upright (H, W, 3) uint8 RGB image. `shape` and `bit_depth` are those of the camera's other images."""
    pixels = decode_colour(path)
    with add_error_context(path):
        image = convert_to_uint8(pixels, bit_depth)
    check_shape(path, image, shape or image.shape)
    return image


def decode_colour(path: Path) -> np.ndarray:
    """Return upright (H, W, 3) RGB pixels of the stored type."""
    return decode_file(path, cv2.IMREAD_COLOR_RGB | cv2.IMREAD_ANYDEPTH)


def check_shape(name: object, image: np.ndarray, shape: tuple[int, ...]) -> None:
    if not np.allclose(image.shape[:2], shape[:2], rtol=0.02):  # rectified data sets vary by a few pixels
        raise InputError(
            f"{name} is {image.shape[1]}x{image.shape[0]} but the calibration is for {shape[1]}x{shape[0]}. "
            "Use images of one size, with a recording for each camera."
        )


def read_mask(path: Path) -> np.ndarray:
    """Return an (H, W) bool mask: true where the image is bright, or opaque if its alpha channel varies."""
    pixels = decode_file(path)
    if pixels.ndim == 3:
        has_alpha = pixels.shape[2] == 4 and pixels[..., 3].min() < pixels[..., 3].max()
        pixels = pixels[..., 3] if has_alpha else pixels[..., :3].max(-1)
    return pixels > pixels.max() / 2


def read_depth(path: Path, scale: float | None, shape: tuple[int, ...]) -> np.ndarray:
    """Return float32 metres at the image's `shape`. `scale` is in stored units a metre; float files need none."""
    stored = read_stored_depth(path, scale)
    with add_error_context(path):
        if scale is None:
            check_depth([stored])
        return resample_depth(to_metres(stored, scale or 1), (shape[0], shape[1]))


def read_stored_depth(path: Path, scale: float | None) -> np.ndarray:
    """Return (h, w) depth at the file's size and in its unit. Integer files are rejected if `scale` is None."""
    stored = read_channel(path)
    if stored.dtype.itemsize == 1:
        raise _make_not_depth_error(path)
    if scale is None and stored.dtype.kind != "f":
        raise InputError(
            f"{path} does not declare its unit. Give the stored units a metre with --depth-scale or as depth_scale in "
            "camera.json: 256 for KITTI, 1000 for millimetres, 1 for metres."
        )
    return _zero_saturated(stored)


def _zero_saturated(stored: np.ndarray) -> np.ndarray:
    """16-bit sensors write 65535 when nothing is in range."""
    saturated = stored.dtype.kind == "u" and stored.dtype.itemsize == 2 and stored.max(initial=0) == 65535
    return stored * (stored != 65535) if saturated else stored


def to_metres(stored: np.ndarray, scale: float) -> np.ndarray:
    """Convert depth in `scale` units a metre to float32 metres."""
    return np.divide(_zero_saturated(stored), scale, dtype=np.float32)


def read_disparity(
    path: Path, scale: float | None, offset: float, focal_baseline: float, shape: tuple[int, ...]
) -> np.ndarray:
    """Return float32 depth in metres at the image's `shape`.

    The disparity, in the file's pixels, is stored value / `scale` + `offset`. `focal_baseline` is the image's fx in
    pixels times the baseline in metres.
    """
    stored = read_channel(path)
    if scale is None and stored.dtype.kind != "f":
        raise InputError(
            f"{path} does not declare its unit. Give the stored units a pixel with --disparity-scale or as "
            "disparity_scale in camera.json: 256 for KITTI, 16 for OpenCV, 1 for pixels."
        )
    disparity = np.divide(stored, scale or 1, dtype=np.float32) + np.float32(offset)
    disparity *= np.float32(shape[1] / stored.shape[1])
    valid = (stored > 0) & (disparity > 0)
    depth = np.divide(np.float32(focal_baseline), disparity, out=np.zeros_like(disparity), where=valid)
    with add_error_context(path):
        return resample_depth(depth, (shape[0], shape[1]))


def _make_not_depth_error(path: Path) -> InputError:
    return InputError(f"{path} is an ordinary image, not depth. Save one channel of 16-bit or float values.")


def read_channel(path: Path) -> np.ndarray:
    """Return the (H, W) values of a file that has one channel, or three equal ones."""
    if read_array := {".npy": map_npy, ".pfm": _map_pfm, ".exr": read_exr}.get(path.suffix.lower()):
        with translate_read_errors(path):
            stored = read_array(path)
    else:
        stored = decode_file(path)
    stored = stored[0] if stored.ndim == 3 and len(stored) == 1 else stored
    if stored.ndim not in (2, 3) or stored.dtype.kind not in "uif":
        raise _make_not_depth_error(path)
    with add_error_context(path):
        check_image_size(*stored.shape[:2])
    if stored.ndim == 3:
        if not np.array_equal(stored[..., 0], stored[..., min(2, stored.shape[2] - 1)], equal_nan=True):
            raise _make_not_depth_error(path)
        stored = stored[..., 0]
    return np.asarray(stored)


def map_npy(path: Path) -> np.ndarray:
    """Memory-map an NPY file. Pickled objects raise ValueError."""
    return np.lib.format.open_memmap(path, "r")


def _map_pfm(path: Path) -> np.ndarray:
    """PFM stores the bottom row first. Only the sign of its scale is used: it gives the byte order."""
    with path.open("rb") as file:
        header = re.match(rb"P([fF])\s+(\d+)\s+(\d+)\s+(\S+)(\r\n|\s)", file.read(100))
    if not header:
        raise ValueError("no header")
    shape = int(header[3]), int(header[2]), 3 if header[1] == b"F" else 1
    check_image_size(*shape[:2])
    return np.memmap(path, "<f4" if float(header[4]) < 0 else ">f4", "r", header.end(), shape)[::-1]
