"""The Gymnasium spaces that both adapters use."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces

from ._values import Spec


def observation_space(spec: Spec) -> spaces.Space[dict[str, Any]]:
    """Return the space of an `observation` together with its `action_mask`."""
    # Gymnasium warns of a box that has no room, as for a byte that is always 0.
    high = np.maximum(spec.observation.maxima(), 1)
    return spaces.Dict(
        observation=spaces.Box(0, high, dtype=np.uint8),
        action_mask=spaces.Box(0, 1, (spec.actions.size,), np.int8),
    )
