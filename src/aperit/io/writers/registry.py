"""The optional output formats, which are imported only on request."""

from pkgutil import resolve_name

from aperit.io.writers.journal import TEMPORARY_DIRECTORY
from aperit.io.writers.output import Output
from aperit.io.writers.segments import SEGMENT_FILES, SEGMENTS_DIRECTORY

OPTIONAL_OUTPUTS = {
    "npy": "images:NpyOutput",
    "ply": "cloud:CloudOutput",
    "map": "map:Maps",
    "bag": "bag:BagOutput",
    "rerun": "rerun:RerunFileOutput",
    "kitti": "submission:KittiSubmissionOutput",
    "view": "rerun:RerunViewerOutput",
}
# Every entry that a run may replace in its output directory.
OUTPUT_NAMES = (
    *("depth", "labels", "confidence", "cameras", "depth_npy", "clouds", "bag", TEMPORARY_DIRECTORY),
    *("run.json", "camera.json", "timestamps.txt", "check.png", "preview.mp4", "results.rrd", "submission.zip"),
    *SEGMENT_FILES,
    SEGMENTS_DIRECTORY,
)


def load_output_class(name: str) -> type[Output]:
    return resolve_name(f"aperit.io.writers.{OPTIONAL_OUTPUTS[name]}")
