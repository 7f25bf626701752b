"""The reader: CTC over one line of text, 16 px high."""

from sizes import SIZES
from torch import Tensor, nn
from torch.nn import functional as F
from wire import Tensors

# Rounded up, which leaves room for more letters.
CLASSES = -(-SIZES["letters"] // 32) * 32
WIDTH = 128


def conv(inputs: int, outputs: int, kernel: tuple[int, int], stride: tuple[int, int], spread: int = 1) -> nn.Sequential:
    padding = (min(1, kernel[0] - 1), spread)
    layer = nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation=(1, spread), bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Reader(nn.Module):
    GROWING = ("head.",)

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(
            conv(1, 32, (4, 4), (2, 2)), conv(32, 48, (3, 3), (2, 1)), conv(48, 64, (3, 3), (2, 1))
        )
        self.blocks = nn.ModuleList([conv(WIDTH, WIDTH, (1, 3), (1, 1), spread) for spread in (1, 2, 3, 1)])
        self.head = nn.Linear(WIDTH, CLASSES)
        # A letter that a trained reader gains must not win before it has been learnt.
        nn.init.constant_(self.head.bias[1:], -6.0)

    def forward(self, ink: Tensor) -> Tensor:
        """[batch, 16, width] bytes of ink, to [batch, width / 2, classes]."""
        x = self.stem(ink.float()[:, None] * (1 / 255))
        x = x.reshape(x.shape[0], WIDTH, 1, -1)
        for block in self.blocks:
            x = x + block(x)
        result: Tensor = self.head(x[:, :, 0].transpose(1, 2))
        return result

    def losses(self, batch: Tensors) -> Tensors:
        scores = self(batch["ink"]).log_softmax(-1).transpose(0, 1)
        frames = batch["lengths"].new_full(batch["lengths"].shape, scores.shape[0])
        total = F.ctc_loss(scores, batch["letters"], frames, batch["lengths"], reduction="sum", zero_infinity=True)
        return {"letters": total / batch["lengths"].sum()}
