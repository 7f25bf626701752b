"""What a person watches: TensorBoard logs and a picture of the curves. Each library is loaded when first needed."""

from pathlib import Path

from wire import Json


class Board:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.writers: Json = {}

    def write(self, run: str, step: int, figures: dict[str, float]) -> None:
        from torch.utils.tensorboard import SummaryWriter

        if run not in self.writers:
            # Hides what an interrupted run logged after the step that it goes on from.
            self.writers[run] = SummaryWriter(self.folder / run, purge_step=step)
        for name, value in figures.items():
            self.writers[run].add_scalar(name, value, step)
        self.writers[run].flush()


def draw(curves: dict[str, dict[str, list[Json]]], path: Path) -> None:
    """One row for each part: its losses, and for a policy its accuracy by kind of action and its other rates."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(14, 3.6 * len(curves)), layout="constrained")
    for row, (part, curve) in zip(figure.subfigures(len(curves), squeeze=False)[:, 0], curves.items(), strict=True):
        train, held_out = curve["train"], curve["heldOut"]
        names = list(dict.fromkeys(name for point in held_out for name in point["rates"]))
        kinds = [name for name in names if name.startswith("accuracy")]
        panels = {"held-out accuracy": kinds, "held-out rates": [name for name in names if name not in kinds]}
        loss, *others = row.subplots(1, 3 if names else 1, sharex=True, squeeze=False)[0]
        for label, points, style in (("training", train, "-"), ("held out", held_out, "o-")):
            loss.plot([point["step"] for point in points], [point["loss"] for point in points], style, label=label)
        loss.set(title=f"{part}: loss", yscale="log")
        for axes, (title, shown) in zip(others, panels.items(), strict=False):
            for name in shown:
                known = [(point["step"], point["rates"][name]) for point in held_out if name in point["rates"]]
                axes.plot(*zip(*known, strict=True), "o-", label=name.removeprefix("accuracy/").replace("_", " "))
            axes.set(title=f"{part}: {title}")
        for axes in (loss, *others):
            axes.set(xlabel="step")
            axes.grid(alpha=0.3)
            if axes.lines:
                axes.legend(fontsize="small")
    partial = path.with_suffix(".partial")
    figure.savefig(partial, format="png", dpi=90)
    partial.replace(path)
