"""Size limits for input data."""

from aperit.common.errors import InputError

MAX_PIXELS = 36_000_000  # 8K video
MAX_ASPECT_RATIO = 32
MAX_POINTS = 10_000_000
MAX_BLOCK_BYTES = 1 << 30  # bytes of a bag's chunk or message
MAX_CALIBRATION_BYTES = 1 << 20  # bytes


def check_image_size(height: int, width: int) -> None:
    if height * width > MAX_PIXELS:
        raise InputError(f"{width}x{height} is over the limit of {MAX_PIXELS // 10**6} megapixels. Scale it down.")
    if not 0 < max(height, width) <= MAX_ASPECT_RATIO * min(height, width):
        raise InputError(f"{width}x{height} is too thin: one side may be at most {MAX_ASPECT_RATIO} times the other.")


def check_point_count(count: int) -> None:
    if count > MAX_POINTS:
        raise InputError(f"{count:,} points are over the limit of {MAX_POINTS:,} a sweep. Downsample the sweep.")


def check_block_size(size: int) -> None:
    if size > MAX_BLOCK_BYTES:
        raise ValueError(f"a block of {size} bytes is over the limit")  # callers treat the block as damaged
