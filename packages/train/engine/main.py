"""Answers the stage's requests: open a part, learn from batches, measure, export, pause and go on."""

import gc
import importlib
from pathlib import Path

import curves
import torch
import weights
from cluster import Cluster
from trainer import Trainer
from wire import Json, Tensors, serve


class Session:
    cluster: Cluster
    trainer: Trainer
    board: curves.Board | None = None
    failure: Exception | None = None

    def open(self, request: Json) -> Json:
        torch.manual_seed(request["seed"])
        part = importlib.import_module(request["module"]).build(request["options"])
        self.trainer = Trainer(part, self.cluster, request.get("precision"), request["clip"])
        trained = sum(parameter.numel() for parameter in self.trainer.parameters)
        return {"trained": trained, "precision": self.trainer.precision, "described": part.describe()}

    def perform(self, request: Json, tensors: Tensors) -> Json:
        match request["op"]:
            case "join":
                self.cluster = Cluster(request.get("device"))
                return {"rank": self.cluster.rank, "processes": self.cluster.size, "device": str(self.cluster.device)}
            case "gather":
                return {"values": self.cluster.gather(request.get("value"))}
            case "open":
                return self.open(request)
            case "learn":
                self.trainer.learn(tensors, request["seed"], request["passes"], last="rate" in request)
                return self.trainer.step(request["rate"], request["shared"]) if "rate" in request else {}
            case "measure":
                return self.trainer.measure(tensors)
            case "export":
                return self.trainer.part.export(Path(request["folder"]), self.trainer.placed(tensors))
            case "save":
                self.trainer.save(Path(request["path"]))
            case "restore":
                self.trainer.restore(Path(request["path"]))
            case "recall":
                self.trainer.recall(Path(request["path"]))
            case "average":
                weights.average(request["paths"], request["path"])
            case "strip":
                weights.strip(request["from"], request["path"])
            case "log":
                self.board = self.board or curves.Board(Path(request["folder"]))
                self.board.write(request["run"], request["step"], request["figures"])
            case "draw":
                curves.draw(request["curves"], Path(request["path"]))
            case op:
                raise ValueError(f"There is no request {op!r}.")
        return {}

    def handle(self, request: Json, tensors: Tensors) -> Json:
        # Requests are sent ahead. One that ran after a failure could save bad weights, or wait for peers for ever.
        if request["op"] == "recall":
            self.failure = None
        if self.failure:
            raise self.failure
        try:
            return self.perform(request, tensors)
        except Exception as error:
            self.failure = error
            raise


if __name__ == "__main__":
    # Denormal numbers make a CPU many times slower, and a confident softmax is full of them.
    torch.set_flush_denormal(True)
    try:
        serve(Session().handle)
    finally:
        Cluster.leave()
        # Otherwise Python searches all of PyTorch's objects for garbage on its way out.
        gc.freeze()
