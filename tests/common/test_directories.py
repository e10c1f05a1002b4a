import subprocess
import sys

import pytest

from aperit import InputError
from aperit.common.directories import check_output_directory, list_recursively, lock_output_directory


def test_directory_has_one_writer_and_its_lock_file_is_removed(output_directory, tmp_path):
    (tmp_path / "alias").symlink_to(output_directory)
    with lock_output_directory(output_directory):
        for name in (output_directory, tmp_path / "alias"):
            with pytest.raises(InputError, match="being written"), lock_output_directory(name):
                pass
        (output_directory / "result").touch()
    assert [path.name for path in output_directory.iterdir()] == ["result"]


def test_new_directory_that_stays_empty_is_removed(tmp_path):
    with pytest.raises(KeyError), lock_output_directory(tmp_path / "a/b"):
        raise KeyError
    assert not list(tmp_path.iterdir())


def test_killed_writer_releases_the_lock(output_directory):
    code = f"""
import os, pathlib, sys
from aperit.common.directories import {lock_output_directory.__name__}
with {lock_output_directory.__name__}(pathlib.Path(sys.argv[1])):
    os._exit(9)
"""
    assert subprocess.run([sys.executable, "-c", code, output_directory]).returncode == 9
    with lock_output_directory(output_directory):
        pass


@pytest.mark.parametrize(
    ("link", "target", "message"),
    [
        ("out/depth", "drive/depth", "is a link"),
        ("out/depth", "elsewhere", "is a link"),
        ("out/depth", "nowhere", "is a link"),
        ("drive/lidar", "out/labels", "overlaps the input"),
        ("drive/depth/0.png", "out/labels/0.png", "overlaps the input"),
        ("out/image", "drive/depth", None),
        ("drive/results", "out", None),
        ("drive/depth/loop", "drive", None),
    ],
)
def test_nothing_is_overwritten_through_a_link(tmp_path, output_directory, link, target, message):
    for name in ("drive/depth", "out/labels", "elsewhere"):
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / link).symlink_to(tmp_path / target)
    arguments = output_directory, [tmp_path / "drive"], lambda directory: True, ["depth", "labels"]
    if message is None:
        return check_output_directory(*arguments)
    with pytest.raises(InputError, match=message):
        check_output_directory(*arguments)


def test_listing_follows_links_and_skips_hidden_files(tmp_path):
    for name in ("drive/.cache/a", "frames/0.png", "frames/.DS_Store"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "drive/image").symlink_to(tmp_path / "frames")
    expected = [tmp_path / name for name in ("drive", "drive/image", "drive/image/0.png")]
    assert list_recursively(tmp_path / "drive") == expected
