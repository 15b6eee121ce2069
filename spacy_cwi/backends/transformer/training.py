"""Fine-tuning the encoder, with an output for each audience."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from tqdm import tqdm
from transformers import AutoConfig, AutoTokenizer, BertModel, get_linear_schedule_with_warmup

from ...gold import Gold, targets
from ..audiences import PANELS
from .inputs import FEATURES, Inputs, batches_by_length, make_inputs
from .settings import Settings

_PIECES_IN_A_STEP = 768
_WARM_UP = 0.06
_NEW_LAYERS_FASTER_BY = 10
# Shares and mean ratings vary far less than yes-or-no labels, so their errors would otherwise go unheard.
_LOSS_WEIGHTS = {"learner": 3.0, "plain": 1.0, "native": 20.0}
# Their sentences are few, with many labels in each, so they would otherwise get few steps.
_PASSES_IN_AN_EPOCH = {"learner": 2, "plain": 2, "native": 1}
# Hiding pieces makes the encoder lean on the sentence, and not only remember words.
_SHARE_MASKED = 0.15
_PANEL_SIZE = 20


class Network(torch.nn.Module):
    """A logit for each piece and audience. `export` builds the same network in ONNX."""

    #: Keeps the features from swamping the pretrained embeddings as they start to learn.
    feature_scale = 0.1

    def __init__(self, encoder: str, layers: int) -> None:
        super().__init__()
        config = AutoConfig.from_pretrained(encoder, attention_probs_dropout_prob=0.0)
        if config.model_type != "bert" or config.hidden_act != "gelu":
            raise ValueError(f"The encoder {encoder!r} is not a BERT model with GELU layers. Try {Settings.encoder!r}.")
        self.bert = BertModel.from_pretrained(encoder, config=config, add_pooling_layer=False, dtype=torch.float32)
        del self.bert.encoder.layer[layers:]
        # Few pieces occur in the labels, and moving only those would part them from the rest.
        self.bert.embeddings.word_embeddings.requires_grad_(False)
        self.features_in = torch.nn.Linear(FEATURES, config.hidden_size, bias=False)
        self.features_out = torch.nn.Linear(FEATURES, len(PANELS), bias=False)
        self.head = torch.nn.Linear(config.hidden_size, len(PANELS))
        for layer in (self.features_in, self.features_out, self.head):
            torch.nn.init.zeros_(layer.weight)

    def forward(self, ids: torch.Tensor, features: torch.Tensor) -> torch.Tensor:
        embedded = self.bert.embeddings.word_embeddings(ids) + self.feature_scale * self.features_in(features)
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training and _has_fast_bfloat16()):
            hidden = self.bert(inputs_embeds=embedded).last_hidden_state
        return self.head(hidden.float()) + self.features_out(features)


class _Label(NamedTuple):
    #: Its pieces, counted from the start of its window.
    start: int
    end: int
    audience: int
    target: float


def load_tokenizer(encoder: str) -> Any:
    tokenizer = AutoTokenizer.from_pretrained(encoder).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def fine_tune(labels: Mapping[str, Sequence[Gold]], tokenizer: Any, settings: Settings) -> Network:
    """`labels` holds single words, by audience."""
    torch.manual_seed(settings.seed)
    network = Network(settings.encoder, settings.layers)
    inputs, by_window = _place(labels, tokenizer)
    with torch.no_grad():
        for audience, gold in labels.items():
            network.head.bias[PANELS.index(audience)] = torch.tensor(_targets(gold, audience).mean()).logit(1e-3)

    passes = [_PASSES_IN_AN_EPOCH[PANELS[first.audience]] for first, *_ in by_window.values()]
    windows = inputs.window_starts.searchsorted(list(by_window))
    random, steps = np.random.default_rng(settings.seed), []
    for _ in range(settings.epochs):
        batches = list(batches_by_length(inputs, random.permutation(windows.repeat(passes)), _PIECES_IN_A_STEP))
        steps += [batches[index] for index in random.permutation(len(batches))]

    new_layers = [value for name, value in network.named_parameters() if not name.startswith("bert.")]
    groups = [
        {"params": network.bert.parameters(), "lr": settings.learning_rate},
        {"params": new_layers, "lr": settings.learning_rate * _NEW_LAYERS_FASTER_BY},
    ]
    optimizer = torch.optim.AdamW(groups, fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, int(_WARM_UP * len(steps)), len(steps))
    network.train()
    for pieces in tqdm(steps, "Fine-tuning", unit="step", mininterval=2):
        batch = inputs.window_batch(pieces)
        batch["ids"][random.random(batch["ids"].shape) < _SHARE_MASKED] = tokenizer.token_to_id("[MASK]")
        logits = network(**{name: torch.from_numpy(array) for name, array in batch.items()})
        _loss(logits[:, 1:-1], [by_window[start] for start in pieces[:, 0].tolist()]).backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    return network.eval()


def _targets(gold: Sequence[Gold], audience: str) -> np.ndarray:
    shares = targets(gold, "share")
    # The chance that anyone on a new panel marks the word. One reader's mark is weaker evidence than ten.
    return 1 - (1 - shares) ** _PANEL_SIZE if audience == "plain" else shares


def _place(labels: Mapping[str, Sequence[Gold]], tokenizer: Any) -> tuple[Inputs, dict[int, list[_Label]]]:
    """The labelled docs as inputs, and the labels by the first piece of their window."""
    docs = list(dict.fromkeys(gold.span.doc for of_audience in labels.values() for gold in of_audience))
    inputs = make_inputs(docs, tokenizer)
    first_token = dict(zip(docs, np.cumsum([0, *map(len, docs)]).tolist(), strict=False))
    by_window: dict[int, list[_Label]] = {}
    for audience, of_audience in labels.items():
        for (span, *_), target in zip(of_audience, _targets(of_audience, audience).tolist(), strict=True):
            start, end = inputs.token_starts[first_token[span.doc] + np.array([span.start, span.end])].tolist()
            if start < end:
                window = int(inputs.window_starts[inputs.window_starts.searchsorted(start, "right") - 1])
                label = _Label(start - window, end - window, PANELS.index(audience), target)
                by_window.setdefault(window, []).append(label)
    return inputs, by_window


def _loss(logits: torch.Tensor, by_row: list[list[_Label]]) -> torch.Tensor:
    """A word's logit is the mean of its pieces'."""
    placed = [(row, *label) for row, labels in enumerate(by_row) for label in labels]
    row, start, end, audience, target = map(torch.tensor, zip(*placed, strict=True))
    position = torch.arange(logits.shape[1])
    is_inside = (position >= start[:, None]) & (position < end[:, None])
    of_words = (logits[row, :, audience] * is_inside).sum(1) / is_inside.sum(1)
    weights = torch.tensor([_LOSS_WEIGHTS[name] for name in PANELS])[audience]
    return torch.nn.functional.binary_cross_entropy_with_logits(of_words, target, weights, reduction="sum")


def _has_fast_bfloat16() -> bool:
    """Elsewhere it is emulated, and slower than float32."""
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
