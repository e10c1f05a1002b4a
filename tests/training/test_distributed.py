import subprocess
import sys

import torch
from safetensors.torch import load_file

SCRIPT = """
import os, sys, torch
from pathlib import Path
from safetensors.torch import save_file
from aperit.training import distributed
from aperit.training.recipe import Schedule
from aperit.training.trainer import train_network

directory, schedule = Path(sys.argv[1]), Schedule(
    steps=9, batch=1, crop=(1, 1), rate=0.1, warmup=1, cooldown=4, checkpoint_every=3, bfloat16=False
)

def train(name, steps):
    torch.manual_seed(distributed.get_rank())  # the ranks start from different weights
    network = torch.nn.Sequential(torch.nn.Conv2d(2, 3, 3), torch.nn.BatchNorm2d(3))
    network, steps, inputs = network.to(memory_format=torch.channels_last), iter(range(steps)), []

    def losses(rng):
        next(steps)
        inputs.append(torch.from_numpy(rng.random((2, 2, 5, 5), "f4")))
        return {"loss": (network(inputs[-1]) - inputs[-1][:, :1, :3, :3]).square().mean()}

    train_network(network, losses, schedule, directory / name)
    state = {key: value.contiguous() for key, value in network.state_dict().items()}
    save_file(state | {"inputs": inputs[-1]}, directory / f"{name}-{distributed.get_rank()}")

with distributed.join_process_group("cpu"):
    train("whole", 9)
    try:
        train("stopped", 5)
    except StopIteration:
        train("stopped", 6)
"""


def test_two_ranks_stay_equal_and_resume(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    launch = "torch.distributed.run", "--nproc-per-node=2", "--standalone", "--local-addr=127.0.0.1"
    subprocess.run([sys.executable, "-m", *launch, tmp_path / "script.py", tmp_path], check=True, timeout=300)
    first, *others = (load_file(tmp_path / f"{name}-{rank}") for name in ("whole", "stopped") for rank in (0, 1))
    assert not torch.equal(first.pop("inputs"), others[0]["inputs"])
    assert all(torch.equal(value, other[key]) for other in others for key, value in first.items())
