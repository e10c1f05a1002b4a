import numpy as np
import pytest

from aperit import InputError, Pipeline
from aperit.classes import Label


def test_it_gives_whole_results_in_a_stream(backbone, street):
    pipeline = Pipeline(street.camera, "large")
    for frame in map(street.frame, range(2)):
        result = pipeline(frame["image"], frame["depth"])
    assert np.median(abs(result.depth / np.minimum(frame["truth"], 80) - 1)[frame["truth"] < 80]) < 0.01
    assert np.mean(result.labels == frame["labels"]) > 0.85
    assert (np.isinf(result.depth) == (result.labels == Label.SKY)).all()


def test_a_missing_backbone_is_named(street, tmp_path, monkeypatch):
    monkeypatch.setenv("APERIT_BACKBONE", str(tmp_path))
    with pytest.raises(InputError, match="cannot be loaded"):
        Pipeline(street.camera, "large")


def test_it_is_not_exported_or_adapted(backbone, command, recording_directory, output_directory):
    assert "cannot be exported" in command("export", "--model", "large", "-o", output_directory)
    assert "cannot be adapted" in command("adapt", recording_directory, "--model", "large", "-o", output_directory)
