"""One stage of training, on however many processes accelerate was launched with."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

import torch
from accelerate import Accelerator
from accelerate.utils import send_to_device
from torch import nn
from torch.utils.data import DataLoader, Dataset
from torch.utils.tensorboard import SummaryWriter
from tqdm import tqdm

from ..errors import InputError
from .checkpoint import Checkpoint
from .optimisers import optimisers_for
from .recipe import Stage

Batch = dict[str, Any]


class Share(NamedTuple):
    """A step's clips are dealt into `of` shares: one for each process and each accumulated batch."""

    number: int
    of: int
    batch: int


@dataclass(frozen=True)
class _Steps(Dataset[list[Batch]]):
    make: Callable[[int, Share], Batch]
    shares: list[Share]

    def __getitem__(self, index: int) -> list[Batch]:
        return [self.make(index, share) for share in self.shares]


@dataclass(frozen=True)
class Trainer:
    accelerator: Accelerator
    folder: Path
    workers: int = 0

    def run(
        self,
        name: str,
        stage: Stage,
        model: nn.Module,
        make_batch: Callable[[int, Share], Batch],
        identity: dict[str, Any],
        scale_loss: bool = False,
        after_step: Callable[[int, SummaryWriter], None] = lambda done, log: None,
    ) -> None:
        """Trains those parameters of a model that require gradients. Its `forward` gives a batch's loss.

        `identity` is whatever a checkpoint must agree on to be resumed. `after_step` runs on the main process.
        """
        accelerator, is_main = self.accelerator, self.accelerator.is_main_process
        optimisers = optimisers_for(model.to(accelerator.device), stage.optimiser)
        scaler = torch.GradScaler(accelerator.device.type, enabled=scale_loss)
        identity = identity | {"optimiser": stage.optimiser}
        checkpoint = Checkpoint(self.folder / f"{name}.checkpoint", identity, model, optimisers, scaler)
        done = checkpoint.restore()
        accelerator.wait_for_everyone()
        if done >= stage.steps:
            accelerator.print(f"The {name} stage has already run {done} steps.")
            return
        steps, first = range(done, stage.steps), accelerator.process_index * stage.accumulate
        shares = [
            Share(first + i, accelerator.num_processes * stage.accumulate, stage.batch) for i in range(stage.accumulate)
        ]
        loader = DataLoader(_Steps(make_batch, shares), batch_size=None, sampler=steps, num_workers=self.workers)
        progress = tqdm(loader, name, total=stage.steps, initial=done, mininterval=2, disable=not is_main)
        prepared, smoothed, finished = accelerator.prepare_model(model), None, perf_counter()
        with SummaryWriter(self.folder / "logs" / name, purge_step=done + 1) if is_main else nullcontext() as log:
            for step, batches in zip(steps, progress, strict=True):
                started = perf_counter()
                loss = self._step(prepared, batches, optimisers, scaler, stage.rate_at(step))
                if log is not None:
                    figures = {"loss": loss, "rate": stage.rate_at(step), "seconds/step": perf_counter() - started}
                    if accelerator.device.type == "cuda":
                        figures["memory/peak_GB"] = torch.cuda.max_memory_allocated() / 1e9
                    for tag, value in (figures | {"seconds/data": started - finished}).items():
                        log.add_scalar(tag, value, step + 1)
                    smoothed = loss if smoothed is None else 0.98 * smoothed + 0.02 * loss
                    progress.set_postfix(loss=smoothed, refresh=False)
                    if (step + 1) % stage.save_every == 0 or step + 1 == stage.steps:
                        log.flush()
                        checkpoint.save(step + 1)
                    after_step(step + 1, log)
                finished = perf_counter()
        accelerator.wait_for_everyone()
        accelerator.free_memory()

    def _step(
        self,
        model: nn.Module,
        batches: list[Batch],
        optimisers: list[torch.optim.Optimizer],
        scaler: torch.GradScaler,
        rate: float,
    ) -> float:
        accelerator, total = self.accelerator, torch.zeros((), device=self.accelerator.device)
        for batch in batches:
            with nullcontext() if batch is batches[-1] else accelerator.no_sync(model):
                loss = model(send_to_device(batch, accelerator.device)) / len(batches)
                scaler.scale(loss).backward()
            total += loss.detach()
        for optimiser in optimisers:
            scaler.unscale_(optimiser)
        norm, mean = nn.utils.clip_grad_norm_(model.parameters(), 1.0), accelerator.reduce(total, "mean")
        assert isinstance(mean, torch.Tensor)
        if not (mean.isfinite() and (scaler.is_enabled() or norm.isfinite())):
            raise InputError(
                "The loss is no longer finite. The last checkpoint is sound: lower the rate and run again."
            )
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate
            scaler.step(optimiser)
        scaler.update()
        model.zero_grad()
        return mean.item()
