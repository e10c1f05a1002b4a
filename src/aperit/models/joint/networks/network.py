"""The whole model as one module of standard tensor operators."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.classes import Label
from aperit.geometry.grid import FOCAL
from aperit.models.joint.networks import cells
from aperit.models.joint.networks.cells import CELL_SIZE
from aperit.models.joint.networks.completion import Completed, Completion, propose_candidates, soft_clip
from aperit.models.joint.networks.dino import DinoEncoder
from aperit.models.joint.networks.mobile import MobileEncoder
from aperit.models.joint.networks.state import EMBEDDING_SIZE, State, warp_state

SUPPORT_DECAY = 0.75  # in each frame without a measurement
EXCLUDED_LOGIT = -1e4


class JointEstimate(NamedTuple):
    """What the losses read. Per-pixel maps have CELL_SIZE**2 channels."""

    completed: Completed
    sky_logit: Tensor  # per pixel
    ego_logit: Tensor  # (N, 1, H / 16, W / 16)
    state: State


class JointNetwork(nn.Module):
    def __init__(self, encoder: MobileEncoder | DinoEncoder, widths: Sequence[int]) -> None:
        super().__init__()
        self.encoder = encoder
        self.embed = nn.Conv2d(encoder.widths[0], EMBEDDING_SIZE, 1)
        self.completion = Completion(encoder.widths, widths)
        self.register_buffer("halving", torch.eye(3)[..., None, None].repeat(1, 1, 2, 2) / 4, False)
        self.register_buffer("sky_exclusion", EXCLUDED_LOGIT * torch.eye(len(Label))[Label.SKY, :, None, None], False)

    def forward(
        self, image: Tensor, depth: Tensor, sigma: Tensor, intrinsics: Tensor, motion: Tensor, state: State
    ) -> tuple[Tensor, Tensor, Tensor, Tensor, State]:
        """H and W are multiples of 32.

        image: (N, H, W, 3) uint8 RGB.
        depth: (N, H, W) metres, with 0 where nothing was measured.
        sigma: (N, H / 4, W / 4), the standard deviation of each cell's log depth; 0 for a sensor's own readings.
        intrinsics: (N, 4) fx, fy, cx and cy in pixels.
        motion: (N, 4, 4), from the last frame's camera to this one's.
        state: the last call's, or an empty one.

        Returns (N, H, W) depth in metres with inf for sky, uint8 labels and confidence; the (N, H / 16, W / 16)
        probability of the ego vehicle; and the new state.
        """
        completed, sky_logit, ego_logit, new_state = self.estimate(image, depth, sigma, intrinsics, motion, state)
        is_sky = sky_logit > 0
        labels = cells.upsample_labels(new_state.logits.permute(0, 3, 1, 2) + self.get_buffer("sky_exclusion"))
        layers = (
            torch.where(is_sky, torch.inf, completed.log_depth.exp()),
            torch.where(is_sky, float(Label.SKY), labels).byte(),
            torch.where(is_sky, sky_logit, completed.confidence_logit).sigmoid(),
        )
        metres, labels, confidence = (F.pixel_shuffle(layer, CELL_SIZE)[:, 0] for layer in layers)
        return metres, labels, confidence, ego_logit[:, 0].sigmoid(), new_state

    def estimate(
        self, image: Tensor, depth: Tensor, sigma: Tensor, intrinsics: Tensor, motion: Tensor, state: State
    ) -> JointEstimate:
        """The arguments are those of `forward`."""
        _, fy, _, cy = intrinsics[..., None, None].split(1, 1)
        full = image.permute(0, 3, 1, 2).float()
        half = F.conv2d(full, self.get_buffer("halving"), stride=2)  # much faster in OpenVINO than pooling
        rows = (cells.make_cell_grid(half)[1] - (cy - 0.5) / 2) / FOCAL
        pyramid = self.encoder.pyramid(half.permute(0, 2, 3, 1), rows[:, 0].clamp(-2, 2))
        logits, log_depth, log_sigma = self.encoder.predict(pyramid)
        assert log_sigma is not None
        logits = logits.permute(0, 3, 1, 2).float()
        embedding = self.embed(pyramid[0]).float()
        depth = F.pixel_unshuffle(depth[:, None], CELL_SIZE)

        with torch.autocast(depth.device.type, enabled=False):
            monocular = log_depth[:, None] + (fy / (2 * FOCAL)).log()
            cell_intrinsics = torch.cat([intrinsics[:, :2], intrinsics[:, 2:] - (CELL_SIZE - 1) / 2], 1) / CELL_SIZE
            past = warp_state(state, cell_intrinsics, motion)
            proposal = propose_candidates(depth, sigma[:, None], monocular, embedding, past)
        hints = soft_clip(torch.cat([log_sigma[:, None] + 2.3, self.compute_sky_logit(logits)], 1), 3.0)
        guides = [torch.cat([pyramid[0], hints.to(pyramid[0].dtype)], 1), *pyramid[1:4]]
        completed = self.completion(full, depth, proposal, guides, past)

        logits = logits + completed.label_blend * (past.logits - logits)
        sky_logit = cells.upsample_cells(self.compute_sky_logit(logits)).float() + 2 * completed.sky_residual
        centre = [5, 6, 9, 10]  # the four pixels around a cell's centre
        inverse_depth = (-completed.log_depth[:, centre].mean(1)).exp()
        confidence = completed.confidence_logit[:, centre[:1]].sigmoid()
        support = torch.maximum(proposal.support, SUPPORT_DECAY * past.valid * past.support)
        features = torch.cat([torch.ones_like(support), confidence, support, embedding], 1)
        new_state = State(inverse_depth, features.permute(0, 2, 3, 1), logits.permute(0, 2, 3, 1))
        return JointEstimate(completed, sky_logit, self.encoder.ego_head(pyramid[2]).float(), new_state)

    def compute_sky_logit(self, logits: Tensor) -> Tensor:
        """The margin of sky over the best other class."""
        others = (logits + self.get_buffer("sky_exclusion")).amax(1, keepdim=True)
        return (logits[:, Label.SKY : Label.SKY + 1] - others).clamp(-8, 8)
