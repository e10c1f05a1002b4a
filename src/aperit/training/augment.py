"""Image augmentations. Images are (H, W, 3) uint8 RGB, and each function returns a new one."""

import cv2
import numpy as np


def jitter_appearance(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Randomly change saturation, white balance, exposure, haze, sharpness and noise."""
    strength = rng.choice([0.3, 1.0, 1.0, 1.8])
    saturation = 0.0 if rng.random() < 0.03 else np.exp(rng.normal(0, 0.25 * strength))
    mixing = saturation * np.eye(3) + (1 - saturation) * np.array([0.3, 0.59, 0.11])
    image = cv2.transform(image, np.exp(rng.normal(0, 0.05 * strength, (3, 1))) * mixing)
    gain, gamma = np.exp(rng.normal(0, 0.2 * strength, 2))
    haze = max(0, rng.normal(0, 0.13 * strength))
    tone_curve = np.minimum(gain * np.linspace(0, 1, 256) ** gamma, 1) * (1 - haze) + haze * rng.uniform(0.3, 0.8)
    image = cv2.LUT(image, np.clip(255 * tone_curve, 0, 255).astype(np.uint8))
    if rng.random() < 0.15:
        image = cv2.GaussianBlur(image, (3, 3), rng.uniform(0.4, 1))
    if rng.random() < 0.15:
        image = cv2.add(image, rng.integers(0, rng.integers(4, 24), image.shape, np.uint8))
    return image


def sample_smooth_noise(shape: tuple[int, ...], feature_size: float, rng: np.random.Generator) -> np.ndarray:
    """Return (H, W) float32 noise with a standard deviation of about 1 and features of `feature_size` pixels."""
    coarse = rng.standard_normal((int(shape[0] / feature_size) + 2, int(shape[1] / feature_size) + 2), np.float32)
    return cv2.resize(coarse, shape[1::-1], interpolation=cv2.INTER_CUBIC)


def simulate_night(
    image: np.ndarray, inverse_depth: np.ndarray, sky: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Light the image by headlights and street lamps.

    `inverse_depth` (1/m) and the bool `sky` mask share one shape, which need not be the image's.
    """
    headlights = rng.uniform(0, 0.9) * np.minimum(inverse_depth * rng.uniform(5, 12), 1) ** 2
    lamps = rng.uniform(0.08, 0.35) * np.exp(0.6 * sample_smooth_noise(inverse_depth.shape, rng.uniform(12, 40), rng))
    light = np.where(sky, rng.uniform(0.02, 0.2), headlights + lamps).astype(np.float32)
    tint = np.array([1, 0.8, 0.5], np.float32) ** np.float32(rng.uniform(-0.2, 1))
    dark = cv2.multiply(image, cv2.resize(light[..., None] * tint, image.shape[1::-1]), dtype=cv2.CV_8U)
    for _ in range(rng.integers(4)):
        dark = add_glare(dark, rng.uniform(2, 9), rng)
    return cv2.add(dark, rng.integers(0, rng.integers(3, 16), image.shape, np.uint8))


def add_glare(image: np.ndarray, radius: float, rng: np.random.Generator) -> np.ndarray:
    """Add a lamp or the sun, with veiling glare of `radius` pixels, to the upper 60% of the image."""
    height, width = image.shape[:2]
    row_offset = np.arange(height, dtype=np.float32)[:, None] - rng.uniform(0, 0.6 * height)
    column_offset = np.arange(width, dtype=np.float32) - rng.uniform(0, width)
    glow = cv2.convertScaleAbs(400 / (1 + (row_offset**2 + column_offset**2) / float(radius) ** 2))
    return cv2.add(image, cv2.cvtColor(glow, cv2.COLOR_GRAY2RGB))


def add_puddles(image: np.ndarray, ground: np.ndarray, horizon_row: float, rng: np.random.Generator) -> np.ndarray:
    """Add puddles that reflect the sky or the image above `horizon_row`. The bool `ground` mask has any size."""
    height, width = image.shape[:2]
    mirrored = image[np.clip(2 * round(horizon_row) - np.arange(height), 0, height - 1)]
    if rng.random() < 0.5:
        mirrored = np.full_like(image, np.array([0.8, 0.9, 1]) ** rng.uniform(0, 2) * rng.uniform(150, 255))
    water_level = sample_smooth_noise(
        (len(ground), ground.shape[1] // 3), rng.uniform(5, 20), rng
    )  # flattened by perspective
    wet = np.clip(6 * (cv2.resize(water_level, ground.shape[::-1]) - rng.uniform(-0.3, 1)), 0, 1) * ground
    blend_weight = cv2.resize((wet * rng.uniform(0.5, 1)).astype(np.float32), (width, height))
    return cv2.blendLinear(mirrored, image, blend_weight, 1 - blend_weight)


def add_bonnet(image: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Draw a glossy ego vehicle along the lower edge. Return the image and its (H, W) bool ego-vehicle mask."""
    height, width = image.shape[:2]
    outline = height * (rng.uniform(0.72, 0.93) + 0.2 * (np.arange(width) / width - rng.uniform(0, 1)) ** 2)
    ego_mask = np.arange(height)[:, None] > outline
    paint = np.full_like(image, rng.uniform(0, 200) * rng.uniform(0.7, 1, 3))
    gloss = rng.uniform(0, 0.6)
    bonnet = cv2.addWeighted(paint, 1 - gloss, cv2.blur(image[::-1], (5, 5)), gloss, 0)
    return np.where(ego_mask[..., None], bonnet, image), ego_mask
