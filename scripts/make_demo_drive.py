"""Simulate the drive that `aperit demo` ships, and store it in the package.

python scripts/make_demo_drive.py
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import cv2

from aperit.apps.cli.demo import DEMO_ARCHIVE
from aperit.simulation.recording import Recording, Setup

SETUP = Setup(seed=7, frames=30, size=(960, 320), fov=80, lidar=32, stereo=False)
LAYERS = {  # ground truth and labels would not fit into 2 MB
    "image": (".jpg", [cv2.IMWRITE_JPEG_QUALITY, 76, cv2.IMWRITE_JPEG_OPTIMIZE, 1]),
    "depth": (".png", [cv2.IMWRITE_PNG_COMPRESSION, 9]),
}


def encode_files(directory):
    for layer, (suffix, options) in LAYERS.items():
        for path in sorted((directory / layer).iterdir()):
            pixels = cv2.imread(str(path), cv2.IMREAD_UNCHANGED)
            yield f"{layer}/{path.stem}{suffix}", cv2.imencode(suffix, pixels, options)[1].tobytes()
    for name in ("poses.txt", "camera.json"):
        yield name, (directory / name).read_bytes()


with TemporaryDirectory() as temporary:
    list(Recording(SETUP).write(Path(temporary)))
    with ZipFile(DEMO_ARCHIVE, "w") as archive:
        for name, content in encode_files(Path(temporary)):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # with no date, so that the archive is reproducible
print(f"{DEMO_ARCHIVE}: {DEMO_ARCHIVE.stat().st_size:,} bytes")
