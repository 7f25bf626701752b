"""The navigator: scores the actions of a task with no fields, by what the instruction spells out on the screen.

It sees each region by itself and the best of all others, and little of what a region looks like or means. So it has
few ways to learn a generator by heart.
"""

import torch
from layers import MEANING, barred, mlp, unit
from sizes import SIZES
from torch import Tensor, nn
from torch.nn import functional as F

WIDTH, GIST, ROUNDS = 96, 16, 2
REGION_INPUTS = SIZES["region_features"] + SIZES["region_brief_features"] + SIZES["region_way_features"] + GIST
PAGE_INPUTS = SIZES["history_features"] + SIZES["page_brief_features"] + SIZES["page_way_features"] + 2 * GIST
AROUND_COLOURS = [SIZES["first_colour"], SIZES["colours"]]
AROUND_COLOURS += [SIZES["region_features"] - sum(AROUND_COLOURS)]
# The decider keeps this much of the probability, so that its choice is there once the navigator's are struck out.
LEAST_SHARE = 0.03
# Added to the logit of the share in serving. No training scene is as new to the decider as a real program is.
PREFERENCE = 1.5


class Round(nn.Module):
    """The page hears of the regions that stand out, and each region then hears of the page."""

    def __init__(self) -> None:
        super().__init__()
        self.tell, self.hear = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.page = nn.Sequential(nn.LayerNorm(2 * WIDTH), mlp(2 * WIDTH, 2 * WIDTH, WIDTH))
        self.region = nn.Sequential(nn.LayerNorm(WIDTH), mlp(WIDTH, WIDTH, WIDTH))

    def forward(self, x: Tensor, page: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        best = (self.tell(x) + barred(mask)[..., None]).max(1).values
        page = page + self.page(torch.cat([page, best], -1))
        return x + self.region(x + self.hear(page)[:, None]), page


class Navigator(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.words = nn.Linear(MEANING, GIST, bias=False), nn.Linear(MEANING, GIST, bias=False)
        self.region, self.page = mlp(REGION_INPUTS, WIDTH, WIDTH), mlp(PAGE_INPUTS, WIDTH, WIDTH)
        self.rounds = nn.ModuleList([Round() for _ in range(ROUNDS)])
        self.pointing = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, SIZES["pointing_verbs"]))
        self.last = Round().page
        self.tell = nn.Linear(WIDTH, WIDTH)
        # After the plain actions: a key that is named, and typing.
        self.plain = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, SIZES["plain_actions"] + 2))
        self.typed = mlp(SIZES["slot_way_features"], 32, 1)
        self.share = mlp(WIDTH + SIZES["page_brief_features"], 32, 1)
        with torch.no_grad():
            self.plain[1].get_parameter("bias")[2:-2] -= 3
            self.share[2].get_parameter("bias").fill_(-3)

    def gist(self, layer: nn.Linear, meanings: Tensor) -> Tensor:
        """In training it is often withheld, since other programs have other words."""
        gist: Tensor = layer(4 * unit(meanings.float()))
        return gist * F.dropout(torch.ones_like(gist[:, :1, :1]), 0.3, self.training).clamp(max=1)

    def forward(self, given: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        """Returns logits in the decider's order, and the share of the probability that is the navigator's."""
        mask, slot_ways = given["mask"], given["slot_ways"]
        of_goals = slot_ways[..., :2].transpose(1, 2)
        words = self.gist(self.words, of_goals @ given["slot_meanings"]).flatten(1)
        names = self.gist(self.name, given["names"])
        # A sketch has no colours, so they would only tell it from other screens.
        before, colours, after = given["regions"].split(AROUND_COLOURS, -1)
        x = self.region(
            torch.cat([before, 0 * colours, after, given["region_briefs"], 2 * given["region_ways"], names], -1)
        )
        page = self.page(torch.cat([given["history"], given["page_brief"], 2 * given["page_way"], words], -1))
        x = x + page[:, None]
        for one in self.rounds:
            x, page = one(x, page, mask)
        page = page + self.last(torch.cat([page, (self.tell(x) + barred(mask)[..., None]).max(1).values], -1))
        plain = 2 * self.plain(page)
        keys = plain[:, :-2] + (given["asked"] > 0) * (8 + plain[:, -2:-1])
        pointing = 2 * self.pointing(x) + barred(mask)[..., None] - 4
        typing = plain[:, -1:] + (4 * self.typed(slot_ways)[..., 0] + barred(given["slot_mask"])).log_softmax(-1)
        share = self.share(torch.cat([F.layer_norm(page.detach(), [WIDTH]), given["page_brief"]], -1))
        share = (share if self.training else share + PREFERENCE).sigmoid()
        return torch.cat([keys, pointing.flatten(1), typing], -1), share * (1 - LEAST_SHARE) * given["page_way"][:, :1]


def mixed(own: Tensor, navigated: Tensor, share: Tensor) -> Tensor:
    """The log-probabilities of the two networks together. With no share, they are the decider's own."""
    first, second = own.log_softmax(-1) + (1 - share).log(), navigated.log_softmax(-1) + (share + 1e-30).log()
    top = torch.maximum(first, second)
    return top + ((first - top).exp() + (second - top).exp()).log()
