import json
import shutil
from itertools import count

import pytest

from aperit import Pipeline


@pytest.fixture
def two_recordings(recording_directory):
    other = shutil.copytree(recording_directory, recording_directory.with_name("other"))
    shutil.rmtree(other / "depth")
    return recording_directory, other


@pytest.fixture
def read_record(output_directory):
    return lambda directory=output_directory: json.loads((directory / "run.json").read_text())


def raise_keyboard_interrupt():
    raise KeyboardInterrupt


@pytest.fixture
def interrupt_after(monkeypatch):
    """Returns a function that schedules one call of `callback`, after `frame_count` more frames are processed."""

    def schedule_interrupt(frame_count, callback=raise_keyboard_interrupt):
        process, call_indices = Pipeline.process, count()

        def process_or_interrupt(*arguments, **options):
            if next(call_indices) == frame_count:
                callback()
            return process(*arguments, **options)

        monkeypatch.setattr(Pipeline, "process", process_or_interrupt)

    return schedule_interrupt
