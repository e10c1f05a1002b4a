"""The EuRoC layout, which other visual-inertial data sets share: mav0/cam0, with cam1 as the right camera."""

import csv
from dataclasses import replace
from pathlib import Path

from aperit.common.errors import InputError
from aperit.io.calibration_files.reader import read_calibration
from aperit.io.calibration_files.rig import Rig
from aperit.io.codecs.images import IMAGE_SUFFIXES, list_files_by_stem, translate_read_errors
from aperit.io.datasets.file_sequence import FileSequenceSource, read_image_shape
from aperit.io.datasets.pairing import FilesByStem
from aperit.io.datasets.timestamps import parse_stem_stamps
from aperit.io.options import CalibrationOptions


def find_euroc_root(path: Path) -> Path | None:
    """Return the directory that contains cam0: `path` or its mav0."""
    return next((root for root in (path, path / "mav0") if (root / "cam0" / "data").is_dir()), None)


def open_euroc(root: Path, options: CalibrationOptions) -> FileSequenceSource:
    left, right = root / "cam0", root / "cam1"
    images, right_images = (list_files_by_stem(camera / "data", IMAGE_SUFFIXES) for camera in (left, right))
    shape = read_image_shape(images, left / "data")
    layers = [(file, read_calibration(file, bool(options.rectified))) for file in left.glob("sensor.yaml")]
    if right_images and not options.files and not options.right_camera:
        options = replace(options, right_camera=next(right.glob("sensor.yaml"), None))
    rig = Rig.resolve(root, shape, options, layers)
    stamps = _read_stamps(left / "data.csv", images)
    return FileSequenceSource("a EuRoC directory", rig, images, stamps=stamps, right_images=right_images)


def _read_stamps(file: Path, images: FilesByStem) -> dict[str, int]:
    """Each row of data.csv has nanoseconds and a file name."""
    if not file.is_file():
        return parse_stem_stamps(images)
    with translate_read_errors(file):
        rows = [row for row in csv.reader(file.read_text("utf-8-sig").splitlines()) if row and row[0][:1] != "#"]
        stamps = {Path(row[1].strip()).stem: int(row[0]) for row in rows}
    if missing := next((path for stem, path in images.items() if stem not in stamps), None):
        raise InputError(f"{file} has no time for {missing.name}. Add its row, or remove the image.")
    return {stem: stamps[stem] for stem in images}
