import numpy as np
import pytest
import torch

from aperit import Camera
from aperit.classes import UNLABELLED, Label
from aperit.models.recurrent.method import depth_encoding
from aperit.models.recurrent.networks.flow import FlowNetwork
from aperit.models.recurrent.networks.generator import Generator, Widths
from aperit.models.recurrent.training.clips import ClipSampler, build_targets, crop_full_frame
from aperit.models.recurrent.training.recipe import GeneratorConfig, VideoSchedule
from aperit.models.recurrent.training.sequences import load_sequence
from aperit.models.recurrent.training.video import GAN, VideoLoss, unroll_generator
from aperit.training.examples import Example, store_frame

WIDTHS = Widths((4,) * 6, (4,) * 3, (4, 4), (4,) * 3)
SCHEDULE = VideoSchedule(frames=4, steps=1, batch=1, crop=(64, 64), rate=1, cooldown=1)


def store_recording(directory, count, posed=False, pseudo_labelled=True):
    """Store frames whose grey level is their index."""
    examples = [Example(directory / f"{index:02}") for index in range(count)]
    for index, example in enumerate(examples):
        layers = {"image": np.full((64, 64, 3), index, np.uint8)}
        if example.is_simulated:
            layers |= {"truth": np.full((64, 64), 16.0), "labels": np.zeros((64, 64), np.uint8)}
        store_frame(example, Camera(128, 128, 32, 32), layers, np.eye(4) if posed else None)
        if pseudo_labelled and not example.is_simulated:
            example["taught_depth"] = np.full((8, 8), 4.0)
            example["taught_labels"] = np.full((8, 8), Label.CAR, np.uint8)
    return examples


@pytest.mark.parametrize(("name", "posed"), [("sim-drive", False), ("real", True)])
def test_frames_are_consecutive_between_uniformly_placed_cuts(tmp_path, name, posed):
    clips, rng = ClipSampler(store_recording(tmp_path / name, 12, posed), SCHEDULE, 4), np.random.default_rng(0)
    sequences = [load_sequence(clips.sample_sequence(rng), SCHEDULE, None, rng) for _ in range(60)]
    indices, cuts = (np.array([sequence[layer][:, 0, 0, 0] for sequence in sequences]) for layer in ("images", "cuts"))
    assert cuts[:, 0].all()
    assert (np.diff(indices)[~cuts[:, 1:]] == 1).all()
    assert cuts[:, 1:].mean(0) == pytest.approx([0.3] * 3, abs=0.17)


def test_real_frames_with_no_poses_are_stills_and_need_a_teacher(tmp_path):
    stills = store_recording(tmp_path / "scenes", 5)
    clips = ClipSampler(stills + store_recording(tmp_path / "untaught", 5, pseudo_labelled=False), SCHEDULE, 4)
    assert clips.examples == stills
    assert [len(clip) for clip in clips.sample_sequence(np.random.default_rng(0))] == [1] * 4


def test_true_labels_override_pseudo_labels(tmp_path):
    (example,) = store_recording(tmp_path / "real", 1)
    example["labels"] = np.repeat(np.uint8([Label.SKY, UNLABELLED]), 32 * 64).reshape(64, 64)
    crop = crop_full_frame(example, (64, 64))
    levels, labels = build_targets(crop, example)
    assert labels[[0, -1], 0].tolist() == [Label.SKY, Label.CAR]
    assert np.exp(depth_encoding.decode_log_depth(levels[[0, -1], 0], crop.grid)) == pytest.approx(
        [depth_encoding.FAR, 4], rel=1e-3
    )


@torch.no_grad()
def test_a_cut_equals_a_reset():
    generator, frames = Generator(3, WIDTHS).eval(), torch.rand(4, 3, 64, 64)
    joined, _ = unroll_generator(generator, frames, 1, torch.tensor([True, False, True, False]).view(-1, 1, 1, 1))
    separate, _ = unroll_generator(generator, frames[2:], 1)
    assert torch.allclose(joined[-1][2:], separate[-1], atol=1e-5)


def test_burn_in_frames_do_not_update_the_batch_statistics():
    generator = Generator(3, WIDTHS).train()
    unroll_generator(generator, torch.rand(6, 3, 64, 64), 2)
    assert generator.fuse[1].num_batches_tracked == 2
    assert all(module.training for module in generator.modules())


def test_the_flow_loss_ignores_cuts():
    gan = GAN(GeneratorConfig(widths=WIDTHS, discriminator=(2, 2, 2, 2)), is_completion=False).eval()
    sequence = torch.rand(4, 3, 64, 64), torch.rand(4, 1, 64, 64), torch.zeros(4, 1, 64, 64, dtype=torch.uint8)
    loss = VideoLoss(gan, FlowNetwork([8], 3, 2), SCHEDULE)
    assert loss(*sequence, torch.ones(4, 1, 1, 1, dtype=torch.bool))["flow"] < 1e-4
    assert loss(*sequence)["flow"] > 0.01
