"""The decider: a transformer over the regions of a scene, which scores every action that the scene allows."""

import torch
from layers import HEADS, MEANING, WIDTH, Affinity, Block, barred, mlp, unheard, unit
from navigator import Navigator, mixed
from sizes import SIZES
from torch import Tensor, nn

REGION_FEATURES, HISTORY_FEATURES = SIZES["region_features"], SIZES["history_features"]
PROGRESS_FEATURES, PAIR_FEATURES = SIZES["progress_features"], SIZES["pair_features"]
PLAIN_ACTIONS, POINTING_VERBS = SIZES["plain_actions"], SIZES["pointing_verbs"]
LATER_ACTIONS = SIZES["later_actions"]
SLOT_BRIEF, REGION_BRIEF, PAIR_BRIEF, PAGE_BRIEF = (
    SIZES[f"{name}_brief_features"] for name in ("slot", "region", "pair", "page")
)
LIKENESS = PAIR_FEATURES + 4
MATCH, STATUS, DEPTH = 24, 48, 4
SCENE_INPUTS = ["slot_mask", "regions", "names", "boxes", "mask", "pairs", "progress", "history"]
SCENE_INPUTS += ["slot_briefs", "region_briefs", "pair_briefs", "page_brief", "asked"]
OWN_INPUTS = ["slots", "slot_meanings", "clause_meanings", "cue_logits", *SCENE_INPUTS]
INPUTS = [*OWN_INPUTS, "slot_ways", "region_ways", "page_way"]


def geometry(boxes: Tensor) -> Tensor:
    """How each box lies to each other one: [batch, regions, regions, 12]."""
    left, top, right, bottom = boxes[:, :, None].unbind(-1)
    other_left, other_top, other_right, other_bottom = boxes[:, None].unbind(-1)
    across = [other_left - left, other_left - right, other_right - left]
    down = [other_top - top, other_top - bottom, other_bottom - top]
    offsets = torch.stack([*across, *down], -1)
    # One scale tells apart a few pixels, and the other a few rows.
    return torch.cat([torch.tanh(offsets / 14), torch.tanh(offsets / 160)], -1)


class Contest(nn.Module):
    """Tells each pair of region and slot the best that its region and its slot can get elsewhere."""

    def __init__(self) -> None:
        super().__init__()
        self.own, self.row, self.column = (nn.Linear(MATCH, MATCH) for _ in range(3))

    def forward(self, pairs: Tensor, valid: Tensor) -> Tensor:
        active = pairs.relu() * valid
        rivals = self.row(active.max(2, keepdim=True).values) + self.column(active.max(1, keepdim=True).values)
        result: Tensor = pairs + self.own(active) + rivals
        return result


class Matcher(nn.Module):
    """Which slot belongs in which region, from how alike the region's label is to the slot's cue words."""

    def __init__(self) -> None:
        super().__init__()
        self.synonyms = nn.Linear(MEANING, 48, bias=False)
        self.affinity = Affinity(4)
        self.pair = nn.Linear(6 * LIKENESS + 4, MATCH)
        self.region, self.slot = nn.Linear(WIDTH, MATCH + 1), nn.Linear(WIDTH + PROGRESS_FEATURES, MATCH)
        self.contests = nn.ModuleList([Contest(), Contest()])
        self.score = nn.Linear(MATCH, 1)

    def likeness(self, pairs: Tensor, names: Tensor, slot_names: Tensor, clauses: Tensor) -> Tensor:
        learnt = unit(self.synonyms(names * 12))
        cosines = [names @ other.transpose(1, 2) for other in (slot_names, clauses)]
        cosines += [learnt @ unit(self.synonyms(other * 12)).transpose(1, 2) for other in (slot_names, clauses)]
        return torch.cat([pairs.float() * (2 / 255), 2 * torch.stack(cosines, -1)], -1)

    def forward(
        self,
        x: Tensor,
        slots: Tensor,
        progress: Tensor,
        own: Tensor,
        links: Tensor,
        cues: Tensor,
        valid: Tensor,
        fits: Tensor,
    ) -> tuple[Tensor, Tensor]:
        borrowed = [(link @ own.flatten(2)).reshape(own.shape) for link in links.softmax(-1).unbind(1)]
        direct = torch.cat([own, *borrowed], -1)
        by_slot = direct.transpose(1, 2)
        cued = (cues.softmax(-1) @ by_slot.flatten(2)).reshape(by_slot.shape).transpose(1, 2)
        region = self.region(x)
        pairs = self.pair(torch.cat([direct, cued, self.affinity(x, slots).permute(0, 2, 3, 1)], -1))
        pairs = pairs + fits[..., 1:] + region[:, :, None, 1:] + self.slot(torch.cat([slots, progress], -1))[:, None]
        for contest in self.contests:
            pairs = contest(pairs, valid[..., None])
        pairs = pairs.relu()
        logits = torch.cat([region[..., :1] + 4, 3 * (self.score(pairs)[..., 0] + fits[..., 0]) + barred(valid)], -1)
        return logits, torch.cat([pairs, own], -1)


class Briefs(nn.Module):
    """Takes in the goals, the page memory and the text model's fits. Each also has a short way to the logits."""

    def __init__(self) -> None:
        super().__init__()
        self.slot = unheard(SLOT_BRIEF, 32, WIDTH)
        self.region = unheard(REGION_BRIEF + PAGE_BRIEF, 128, WIDTH + POINTING_VERBS + 2)
        self.pair = unheard(PAIR_BRIEF, 16, MATCH + 1)
        self.page = unheard(PAGE_BRIEF + HISTORY_FEATURES, 128, WIDTH + PLAIN_ACTIONS + 1)
        self.asked = unheard(WIDTH, 32, 1)
        self.later = nn.Linear(WIDTH, LATER_ACTIONS)
        nn.init.constant_(self.later.bias, -6.0)


class Decider(nn.Module):
    ADDED = ("briefs.", "navigator.")

    def __init__(self) -> None:
        super().__init__()
        self.briefs, self.navigator = Briefs(), Navigator()
        self.region, self.name = nn.Linear(REGION_FEATURES, WIDTH), nn.Linear(MEANING, WIDTH, bias=False)
        self.history = mlp(HISTORY_FEATURES, WIDTH, 2 * WIDTH)
        self.geometry = mlp(12, 24, DEPTH * HEADS + 2)
        self.blocks = nn.ModuleList([Block() for _ in range(DEPTH)])
        self.middle, self.last = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.links = Affinity(2)
        self.matcher = Matcher()
        self.assigned = mlp(2 * WIDTH + MATCH + LIKENESS + PROGRESS_FEATURES + 1, WIDTH, WIDTH)
        self.status = mlp(WIDTH + MATCH + LIKENESS + PROGRESS_FEATURES + 1, 64, STATUS)
        self.summary = nn.Linear(STATUS, WIDTH)
        self.plain = nn.Linear(WIDTH, PLAIN_ACTIONS - LATER_ACTIONS + 1)
        self.pointing = nn.Linear(WIDTH, POINTING_VERBS + 2)
        with torch.no_grad():
            self.plain.bias[2:-1] -= 3
            self.pointing.bias[1:POINTING_VERBS] -= 3

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        """As `own_scores`, for all of `INPUTS`, with the navigator's say in the actions."""
        logits, *others = self.own_scores(*inputs[: len(OWN_INPUTS)])
        return mixed(logits, *self.navigator(dict(zip(INPUTS, inputs, strict=True)))), *others

    def own_scores(
        self,
        slots: Tensor,
        slot_meanings: Tensor,
        clause_meanings: Tensor,
        cues: Tensor,
        slot_mask: Tensor,
        regions: Tensor,
        names: Tensor,
        boxes: Tensor,
        mask: Tensor,
        pairs: Tensor,
        progress: Tensor,
        history: Tensor,
        slot_briefs: Tensor,
        region_briefs: Tensor,
        pair_briefs: Tensor,
        page_brief: Tensor,
        asked: Tensor,
    ) -> tuple[Tensor, ...]:
        """Returns the logits of the actions, and of each region's slot, label and group, and need of an action."""
        names = unit(names.float())
        everywhere, decision = self.history(history)[:, None].split(WIDTH, -1)
        page = self.briefs.page(3 * torch.cat([page_brief, history], -1))
        each = torch.cat([2 * region_briefs, page_brief[:, None].expand(-1, regions.shape[1], -1)], -1)
        briefed = self.briefs.region(2 * each)
        decision, slots = decision + page[:, None, :WIDTH], slots + self.briefs.slot(4 * slot_briefs)
        x = self.region(regions * 2) + self.name(names * 6) + everywhere + briefed[..., :WIDTH]
        bias = 4 * self.geometry(geometry(boxes)).permute(0, 3, 1, 2) + barred(mask)[:, None, None]
        *biases, linking = bias.split(HEADS, 1)
        for block, own in zip(self.blocks[:2], biases[:2], strict=True):
            x = block(x, own)

        seen = self.middle(x)
        links = self.links(seen, seen) + linking
        valid = mask[:, :, None] * slot_mask[:, None]
        likeness = self.matcher.likeness(pairs, names, slot_meanings, clause_meanings)
        fits = self.briefs.pair(pair_briefs.float() * (6 / 127))
        sources, evidence = self.matcher(seen, slots, progress, likeness, links, cues, valid, fits)
        chances = sources.softmax(-1)
        share = chances[..., 1:] * valid
        known = torch.cat([slots, progress], -1)
        weighed = share[..., None] * evidence
        x = x + self.assigned(torch.cat([seen, share @ known, weighed.sum(2), chances[..., :1]], -1))
        status = self.status(torch.cat([known, weighed.sum(1), share.max(1).values[..., None]], -1))
        summary = self.summary((status + barred(slot_mask)[..., None]).max(1, keepdim=True).values)

        x = torch.cat([decision, x], 1) + summary
        for block, own in zip(self.blocks[2:], biases[2:], strict=True):
            # The decision token is nowhere, so only padding biases its attention.
            first_row = barred(mask)[:, None, None].expand(-1, HEADS, -1, -1)
            own = torch.cat([first_row, own], 2)
            x = block(x, torch.cat([torch.zeros_like(own[..., :1]), own], 3))
        x = self.last(x)
        first, later = self.plain(x[:, 0]), self.briefs.later(x[:, 0])
        # The keys that the vocabulary gained later come before the last logit, which is that of typing.
        plain = 2 * torch.cat([first[:, :-1], later, first[:, -1:]], -1) + page[:, WIDTH:]
        pointing = 2 * self.pointing(x[:, 1:]) + briefed[..., WIDTH:]
        keys = plain[:, :-1] + asked * (4 + 8 * self.briefs.asked(x[:, 0]))
        pending = pointing[..., -1]
        pointing = pointing + barred(mask)[..., None]
        # What is typed is the slot of the region that has the focus.
        typing = (
            plain[:, -1:] + ((pointing[..., -2].softmax(-1)[:, None] @ share)[:, 0] + 1e-4).log() + barred(slot_mask)
        )
        return torch.cat([keys, pointing[..., :-2].flatten(1), typing], -1), sources, links, pending
