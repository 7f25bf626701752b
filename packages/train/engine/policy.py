"""The prefix encoder and the decider, trained as one."""

import torch
from decider import INPUTS, OWN_INPUTS, Decider
from layers import FAR
from navigator import mixed
from prefix import Prefix
from torch import Tensor, nn
from torch.nn import functional as F
from wire import Tensors

PREFIX_INPUTS = ["slot_features", "slot_names", "slot_clauses", "slot_mask", "slot_goals"]
PREFIX_OUTPUTS = ["slots", "slot_meanings", "clause_meanings", "cue_logits", "ends", "role_logits"]
DECIDER_OUTPUTS = ["logits", "source_logits", "link_logits", "pending_logits"]
# In units of a stored byte. It stands for misreadings, and keeps the lexicon from being learnt by heart.
MEANING_NOISE = 7.0


def groups_of(batch: Tensors) -> list[Tensors]:
    groups: dict[str, Tensors] = {}
    for key, tensor in batch.items():
        group, name = key.split("/")
        groups.setdefault(group, {})[name] = tensor
    return list(groups.values())


def any_of(logits: Tensor, right: Tensor) -> Tensor:
    """The loss when any one of the `right` classes will do."""
    return logits.logsumexp(-1) - (logits - FAR * (~right).float()).logsumexp(-1)


def all_of(logits: Tensor, right: Tensor) -> Tensor:
    """The summed loss when the `right` classes should share the attention. Rows with none are not taught."""
    rows = right.any(-1)
    wanted = right[rows].float()
    return -(logits[rows].log_softmax(-1) * wanted / wanted.sum(-1, keepdim=True)).sum()


def classes(logits: Tensor, wanted: Tensor) -> Tensor:
    return F.cross_entropy(logits.flatten(0, 1), wanted.flatten().long(), ignore_index=-1, reduction="sum")


def action_loss(logits: Tensor, group: Tensors) -> Tensor:
    """For each sample. Any right action will do, but the first in reading order is better.

    A policy that works down the page stays on the expert's path, where it may read a box that was passed over as one
    that is not wanted.
    """
    right = torch.cat([group["right_plain"], group["right_pointing"].flatten(1), group["right_typing"]], 1).bool()
    clicks = group["right_pointing"].flatten(1).long()
    first = torch.cat([group["right_plain"], clicks * (clicks.cumsum(1) == 1), group["right_typing"]], 1).bool()
    return 0.5 * (any_of(logits, right) + any_of(logits, first)) * group["weight"]


class Policy(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.prefix, self.decider = Prefix(), Decider()
        self.register_buffer("noise", torch.randn(4096, 384) * MEANING_NOISE, persistent=False)

    def blurred(self, meanings: Tensor) -> Tensor:
        noise = self.get_buffer("noise")
        rows = torch.randint(len(noise), meanings.shape[:2], device=noise.device)
        present = meanings[..., :16].any(-1, keepdim=True)
        return meanings + noise[rows] * (present * torch.rand(*meanings.shape[:2], 1, device=noise.device) * 1.5)

    def decider_inputs(self, group: Tensors) -> tuple[Tensors, Tensors]:
        encoded = dict(zip(PREFIX_OUTPUTS, self.prefix(*(group[name] for name in PREFIX_INPUTS)), strict=True))
        return {name: (group | encoded)[name] for name in INPUTS}, encoded

    def group_losses(self, group: Tensors) -> Tensors:
        inputs, encoded = self.decider_inputs(group)
        logits, sources, links, pending = self.decider.own_scores(*(inputs[name] for name in OWN_INPUTS))
        taught = group["pending"] >= 0
        wanted = group["pending"][taught].float()
        return {
            "action": action_loss(logits, group).sum(),
            "source": 0.5 * classes(sources, group["sources"]),
            "label": 0.15 * all_of(links[:, 0], (group["links"] & 1).bool()),
            "group": 0.08 * all_of(links[:, 1], (group["links"] & 2).bool()),
            "pending": 0.2 * F.binary_cross_entropy_with_logits(pending[taught], wanted, reduction="sum"),
            "role": 0.1 * classes(encoded["role_logits"], group["roles"]),
            "end": 0.3 * classes(encoded["ends"], group["ends"]),
            "cue": 0.15 * all_of(encoded["cue_logits"], group["cues"].bool()),
            "_ends": encoded["ends"].argmax(-1).flatten(),
        } | self.navigation_losses(group, inputs, logits.detach())

    def navigation_losses(self, group: Tensors, inputs: Tensors, own: Tensor | None) -> Tensors:
        """The navigator learns to act by itself, and from the decider's `own` logits when to be believed."""
        logits, share = self.decider.navigator(inputs)
        both = logits if own is None else mixed(own, logits.detach(), share)
        keyless = group["page_way"][:, 0]
        return {
            "navigation": (action_loss(logits, group) * keyless).sum(),
            "share": (action_loss(both, group) * keyless).sum() * (0 if own is None else 0.5),
            "_chosen": both.argmax(1),
        }

    def losses(self, batch: Tensors) -> Tensors:
        groups = groups_of(batch)
        for group in groups if self.training else []:
            group |= {name: self.blurred(group[name]) for name in ("names", "slot_names", "slot_clauses")}
        reports = [self.group_losses(group) for group in groups]
        count = sum(len(group["weight"]) for group in groups)
        joined = {name: torch.hstack([report[name] for report in reports]) for name in reports[0]}
        return {name: values if name.startswith("_") else values.sum() / count for name, values in joined.items()}


class Navigating(Policy):
    """Trains the navigator alone, which leaves the policy as it was for every task with fields."""

    # The decider takes most of the time, and only the navigator's share depends on it.
    WITH_DECIDER = 0.15

    def __init__(self) -> None:
        super().__init__()
        self.requires_grad_(False)
        self.decider.navigator.requires_grad_(True)

    def group_losses(self, group: Tensors) -> Tensors:
        inputs, encoded = self.decider_inputs(group)
        asks = not self.training or torch.rand(()) < self.WITH_DECIDER
        own = self.decider.own_scores(*(inputs[name] for name in OWN_INPUTS))[0] if asks else None
        return self.navigation_losses(group, inputs, own) | {"_ends": encoded["ends"].argmax(-1).flatten()}
