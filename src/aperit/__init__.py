"""Dense metric depth, semantic labels and confidence from a camera and whatever depth its rig measures."""

import logging
import os
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from aperit.common.terminal import escape_log_record

# OpenVINO and ONNX Runtime report usage to their makers unless these are set before they are imported.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = os.environ["ORT_DISABLE_TELEMETRY"] = "1"
logging.getLogger("aperit").addFilter(escape_log_record)

if TYPE_CHECKING:
    from aperit import classes
    from aperit.calibration.correction import Correction
    from aperit.common.errors import DamageError, InputError
    from aperit.geometry.camera import Camera
    from aperit.io.codecs.point_clouds import read_sweep
    from aperit.io.reader import read
    from aperit.io.source import Frame, Source
    from aperit.mapping.cloud import point_cloud
    from aperit.mapping.occupancy import occupancy, scan
    from aperit.pipeline import Pipeline
    from aperit.result import Result

__all__ = [
    "Camera",
    "Correction",
    "DamageError",
    "Frame",
    "InputError",
    "Pipeline",
    "Result",
    "Source",
    "classes",
    "occupancy",
    "point_cloud",
    "read",
    "read_sweep",
    "scan",
]
_HOMES = {
    "Camera": "geometry.camera",
    "Correction": "calibration.correction",
    "DamageError": "common.errors",
    "Frame": "io.source",
    "InputError": "common.errors",
    "Pipeline": "pipeline",
    "Result": "result",
    "Source": "io.source",
    "occupancy": "mapping.occupancy",
    "point_cloud": "mapping.cloud",
    "read": "io.reader",
    "read_sweep": "io.codecs.point_clouds",
    "scan": "mapping.occupancy",
}


def __getattr__(name: str) -> Any:
    """Import names and modules on first use, so that the command starts without loading the runtime."""
    if name in _HOMES:
        return getattr(import_module(f"aperit.{_HOMES[name]}"), name)
    if name == "__version__":
        return import_module("importlib.metadata").version("aperit")
    if name.isidentifier() and not name.startswith("_") and find_spec(f"aperit.{name}"):
        return import_module(f"aperit.{name}")
    raise AttributeError(f"module 'aperit' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
