import io

import numpy as np
import onnxruntime
import openvino
import pytest
import torch
from transformers import Dinov2Config, Dinov2Model

from aperit.models.default.method.design import Design
from aperit.models.joint.networks.dino import DinoBackbone, load_backbone_weights
from aperit.models.joint.networks.mobile import MobileEncoder
from aperit.models.joint.networks.network import JointNetwork
from aperit.models.joint.networks.state import State, warp_state

HEIGHT, WIDTH = 64, 96
CELL_INTRINSICS = torch.tensor([[20.0, 20, 11.5, 7.5]])


def make_motion(x=0.0, z=0.0):
    motion = torch.eye(4)[None]
    motion[0, 0, 3], motion[0, 2, 3] = x, z
    return motion


def make_wall_state(metres):
    state = State.make_empty(1, HEIGHT, WIDTH)
    state.inverse_depth.fill_(1 / metres)
    state.features.fill_(1)
    return state


def test_driving_forward_brings_the_remembered_wall_nearer():
    warped = warp_state(make_wall_state(10), CELL_INTRINSICS, make_motion(z=-2))
    assert warped.valid.all()
    assert 1 / warped.inverse_depth == pytest.approx(8)


def test_a_near_pole_moves_by_its_own_parallax_and_hides_the_wall():
    state = make_wall_state(20)
    state.inverse_depth[..., 10] = 1 / 4
    state.logits[:, :, 10, 5] = 9
    warped = warp_state(state, CELL_INTRINSICS, make_motion(x=1))
    assert 1 / warped.inverse_depth[0, 0, 8, 14:17] == pytest.approx([20, 4, 20], rel=1e-3)
    assert warped.logits[0, 5, 8, 14:17].tolist() == [0, 9, 0]


def test_an_empty_state_is_invalid_everywhere():
    assert not warp_state(State.make_empty(1, HEIGHT, WIDTH), CELL_INTRINSICS, make_motion(1, -1)).valid.any()


class FlatNetwork(JointNetwork):
    def forward(self, *inputs):
        *outputs, state = super().forward(*inputs[:5], State(*inputs[5:]))
        return *outputs, *state


@torch.no_grad()
@pytest.mark.filterwarnings("ignore")
def test_one_onnx_graph_gives_the_same_in_both_runtimes():
    torch.manual_seed(0)
    network = FlatNetwork(MobileEncoder(Design(expansions=(16,) * 14, separable=True)), (8, 8, 8, 8)).eval()
    depth = (5 + torch.rand(1, HEIGHT, WIDTH)) * (torch.rand(1, HEIGHT, WIDTH) < 0.05)
    image = torch.randint(256, (1, HEIGHT, WIDTH, 3), dtype=torch.uint8)
    frame = image, depth, torch.zeros(1, HEIGHT // 4, WIDTH // 4), torch.tensor([[80.0, 80, 47.5, 31.5]])
    state = network(*frame, make_motion(), *State.make_empty(1, HEIGHT, WIDTH))[4:]
    inputs = *frame, make_motion(0.1, -0.5), *state
    torch.onnx.export(network, inputs, graph := io.BytesIO(), opset_version=18, dynamo=False)
    arrays = [np.ascontiguousarray(tensor) for tensor in inputs]
    session = onnxruntime.InferenceSession(graph.getvalue())
    feed = {port.name: array for port, array in zip(session.get_inputs(), arrays, strict=True)}
    core = openvino.Core()
    compiled = core.compile_model(core.read_model(graph.getvalue()), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    expected = network(*inputs)
    assert 5 < expected[4].reciprocal().median() < 6
    for outputs in (session.run(None, feed), compiled(arrays).to_tuple()):
        for output, tensor in zip(outputs, expected, strict=True):
            assert np.isclose(output, tensor, rtol=1e-3, atol=1e-3).mean() > 0.99


@torch.no_grad()
def test_unfreezing_the_small_encoder_keeps_its_output():
    torch.manual_seed(0)
    encoder = MobileEncoder(Design(expansions=(16,) * 14, separable=True)).eval()
    inputs = torch.randint(256, (1, 32, 32, 3), dtype=torch.uint8), torch.zeros(1, 32, 1)
    expected = encoder(*inputs)
    encoder.unfreeze()
    assert all(parameter.requires_grad for parameter in encoder.parameters())
    torch.testing.assert_close(encoder(*inputs), expected, atol=1e-4, rtol=1e-3)


@torch.no_grad()
def test_the_untrained_adapters_leave_dinov2_unchanged(tmp_path):
    torch.manual_seed(0)
    reference = Dinov2Model(Dinov2Config(hidden_size=128, num_hidden_layers=4, num_attention_heads=2)).eval()
    reference.save_pretrained(tmp_path)
    image = torch.randn(1, 3, 32, 48)
    expected = reference(torch.nn.functional.interpolate(image, (56, 84), mode="bilinear")).last_hidden_state
    tokens = DinoBackbone(load_backbone_weights(str(tmp_path)), 4)(image)[-1]
    torch.testing.assert_close(tokens, expected, atol=2e-2, rtol=1e-2)
