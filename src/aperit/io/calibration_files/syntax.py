"""Parsing of JSON, YAML, XML, INI and plain-text calibration files into one flat dictionary."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
from ruamel.yaml import YAML, YAMLError

from aperit.common.errors import InputError
from aperit.common.limits import MAX_CALIBRATION_BYTES

Document = dict[str, Any]  # nested keys are joined by dots, as in cam0.intrinsics
EXAMPLE = '{"fx": 721.5, "fy": 721.5, "cx": 609.6, "cy": 172.9}'
MAX_NESTING_DEPTH = 5


def read_document(path: Path) -> Document:
    if not path.is_file():
        raise InputError(f"{path} does not exist. Check the path of the calibration.")
    if path.stat().st_size > MAX_CALIBRATION_BYTES:
        raise InputError(f"{path} is too large to be a camera file. It should read like {EXAMPLE}.")
    try:
        tree = _parse_file(path)
        return _build_unique_dict(_flatten_tree(tree, ())) if isinstance(tree, dict) else {}
    except (ValueError, YAMLError, ElementTree.ParseError, RecursionError) as error:
        cause = " ".join(str(error).split())
        raise InputError(f"{path} is not a camera file ({cause}). It should read like {EXAMPLE}.") from error


def try_parse_numbers(value: Any) -> np.ndarray | None:
    """Return a finite number, matrix or their text as a 1-D float array. None for anything else."""
    if isinstance(value, str):
        value = re.split(r"\s*[,;]\s*|\s+", value.strip("[] \t\r\n"))
    try:
        return np.asarray_chkfinite(value, float).ravel()
    except (ValueError, TypeError, OverflowError):
        return None


def parse_numbers(key: str, value: Any, *sizes: int) -> np.ndarray:
    """Like `try_parse_numbers`, but raise an error that names `key`. If given, `sizes` are the allowed lengths."""
    values = try_parse_numbers(value)
    if values is None or (sizes and values.size not in sizes):
        count = " or ".join(map(str, sizes)) or "only"
        raise InputError(f"{key} must hold {count} numbers, with decimal points. Correct it.")
    return values


def _parse_file(path: Path) -> Any:
    suffix = path.suffix.lower()
    if suffix == ".json":
        return json.loads(path.read_bytes(), object_pairs_hook=_build_unique_dict)
    text = path.read_text("utf-8-sig", "replace")
    if text.lstrip().startswith("<"):
        return _parse_xml(ElementTree.fromstring(text.lstrip()))
    if re.search(r"^\[image\]", text, re.MULTILINE):
        return _parse_ros_ini(text)
    if assignments := re.findall(r"^(\w+)[ \t]*=(.*)", text, re.MULTILINE):
        return _build_unique_dict(assignments)
    if suffix in (".yaml", ".yml") or re.search(r"[\[{]", text):
        return _parse_yaml(text)
    if lines := re.findall(r"^\s*([A-Za-z]\w*)[: \t]+(.*)", text, re.MULTILINE):
        document = _build_unique_dict(lines)
        lacks_model = "D" in document and "fisheye" not in document
        return {"distortion_model": "plumb_bob"} | document if lacks_model else document  # as OpenCV writes them
    values = re.sub("#.*", "", text).strip()
    return {"intrinsics": values} if values else {}


def _parse_yaml(text: str) -> Any:
    """OpenCV's dialect has a header and a tag of its own, and needs no space after a colon."""
    text = re.sub(r"^%YAML.*|!!opencv-matrix", "", text.replace("\t", " "), flags=re.MULTILINE)
    text = re.sub(r"^( *[A-Za-z][\w.]*):(?=[^\s/])", r"\1: ", text, flags=re.MULTILINE)
    return next(iter(YAML(typ="safe").load_all(text)), None)


def _parse_xml(element: ElementTree.Element) -> Any:
    if not len(element):
        return (element.text or "").strip().strip('"')
    if element[0].tag == "_":  # OpenCV's list
        return list(map(_parse_xml, element))
    return _build_unique_dict((child.tag, _parse_xml(child)) for child in element)


def _parse_ros_ini(text: str) -> Document:
    """Each key has its numbers on the following lines. A stereo pair's file has the left camera, then the right."""
    cameras = text.split("[image]")[1:]
    pattern = re.compile(r"^[ \t]*([a-z][a-z ]*[a-z])[ \t]*\n([-+.\deE\s]+)$", re.MULTILINE)
    left, *others = (_build_unique_dict(pattern.findall(camera)) for camera in cameras)
    return left | ({"right": others[0]} if others else {})


def _flatten_tree(node: Any, path: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    """Matrices become their `data`, vectors a list, and quaternions a list under `xyzw`."""
    key = ".".join(path)
    if isinstance(node, list) and any(isinstance(item, dict) for item in node):
        node = dict(enumerate(node))
    if not isinstance(node, dict) or len(path) == MAX_NESTING_DEPTH:
        yield from [] if node is None else [(key, node)]
    elif path and isinstance(node.get("data"), list | str):
        yield key, node["data"]
    elif node.keys() == set("xyz"):
        yield key, [node[axis] for axis in "xyz"]
    elif node.keys() == set("xyzw"):
        yield f"{key}.xyzw", [node[axis] for axis in "xyzw"]
    else:
        for name, child in node.items():
            yield from _flatten_tree(child, (*path, str(name)))


def _build_unique_dict(pairs: Iterable[tuple[str, Any]]) -> Document:
    document: Document = {}
    for key, value in pairs:
        if key in document and document[key] != value:
            raise ValueError(f"it has two values for {key}")
        document[key] = value
    return document
