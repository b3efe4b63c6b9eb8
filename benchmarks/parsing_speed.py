"""An int8 parse with 12 tools and with 200, beside a small language model that writes the same calls. One thread."""

import json
import os
from collections.abc import Callable
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache

import slotwise
from slotwise.compiling.compile import compile_filler
from slotwise.dataset_scripts.corpus import corpus_tools
from slotwise.formats.schemas.reading import read_schema
from slotwise.formats.schemas.tools import as_definition
from slotwise.schema import Schema

LANGUAGE_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

# Each intent, its three slots with their types or choices, and a request.
INTENTS: dict[str, tuple[dict[str, Any], str]] = {
    "book_table": (
        {"party_size": "integer", "dinner_time": "time", "seating": ["indoor", "outdoor"]},
        "book an outdoor table for four at half seven",
    ),
    "book_flight": (
        {"origin": "string", "destination": "string", "flight_date": "date"},
        "book a flight from Oslo to Rome next Friday",
    ),
    "book_hotel": (
        {"hotel_city": "string", "nights": "integer", "check_in": "date"},
        "I need a hotel in Porto for 3 nights from March 12th",
    ),
    "set_alarm": ({"alarm_time": "time", "alarm_day": "date", "label": "string"}, "set an alarm for 6:30 am tomorrow"),
    "set_timer": (
        {"length": "duration", "timer_name": "string", "repeat": "boolean"},
        "set a pasta timer for eleven minutes",
    ),
    "send_money": (
        {"amount": "money", "recipient": "string", "account": ["current", "savings"]},
        "send $40 to Priya from my savings account",
    ),
    "play_music": ({"artist": "string", "song": "string", "genre": "string"}, "play some music by Nina Simone"),
    "get_weather": (
        {"place": "string", "forecast_day": "date", "scale": ["celsius", "fahrenheit"]},
        "what will the weather be in Lima on Sunday",
    ),
    "order_coffee": (
        {"count": "integer", "size": ["small", "medium", "large"], "drink": "string"},
        "order two big coffees with oat milk",
    ),
    "send_email": (
        {"address": "email", "subject": "string", "urgent": "boolean"},
        "send an urgent email to ana@example.com about the lease",
    ),
    "make_call": (
        {"phone_number": "phone", "contact": "string", "speaker": "boolean"},
        "make a call to +44 20 7946 0958 on speaker",
    ),
    "set_lights": (
        {"room": "string", "colour": ["red", "blue", "white"], "brightness": "integer"},
        "set the kitchen lights to blue",
    ),
    "add_groceries": (
        {"product": "string", "weight": "quantity", "shop": "string"},
        "add 2 kg of potatoes to my groceries",
    ),
    "call_taxi": (
        {"pickup": "string", "drop_off": "string", "pickup_time": "time"},
        "get me a taxi to the airport at 5 pm",
    ),
    "schedule_meeting": (
        {"attendee": "string", "start": "date-time", "topic": "string"},
        "schedule a meeting with Omar tomorrow at 10 am",
    ),
    "track_parcel": (
        {"tracking_code": "string", "carrier": "string", "sent_on": "date"},
        "track the parcel that I sent yesterday with DHL",
    ),
    "translate": (
        {"phrase": "string", "language": ["French", "German"], "formal": "boolean"},
        "translate good morning into German",
    ),
    "set_thermostat": (
        {"temperature": "number", "zone": "string", "mode": ["heat", "cool"]},
        "set the thermostat upstairs to 21.5",
    ),
    "save_bookmark": (
        {"link": "url", "folder": "string", "title": "string"},
        "bookmark example.com/soup in my recipes folder",
    ),
    "rent_car": (
        {"car_class": ["compact", "estate"], "rental_days": "integer", "branch": "string"},
        "rent a compact car in Leeds for five days",
    ),
}
ROUNDS, FEW, MANY = 3, 12, 200


def schemas() -> tuple[Schema, Schema]:
    """The first twelve tools; and those with the others here and the packaged assistants', up to 200."""
    intents = {
        name: {"slots": {slot: {"type": k} if isinstance(k, str) else {"choices": k} for slot, k in own.items()}}
        for name, (own, _) in INTENTS.items()
    }
    tools = read_schema({"intents": intents}).intents
    others = {name: own[0] for domain in corpus_tools("assistants").values() for name, own in domain.items()}
    ordered = [*tools.items(), *(pair for pair in others.items() if pair[0] not in tools)]
    return Schema(intents=dict(ordered[:FEW])), Schema(intents=dict(ordered[:MANY]))


def writer(parser: slotwise.Parser, texts: list[str]) -> Callable[[str], None]:
    """The language model's work for a request: reading it after a cached prompt, and a step for each token of the call.

    It is fed the parser's call, as compact JSON, so that its own mistakes do not change the time.
    """
    tokenizer = AutoTokenizer.from_pretrained(LANGUAGE_MODEL)
    model = AutoModelForCausalLM.from_pretrained(LANGUAGE_MODEL, dtype=torch.float32).requires_grad_(False)

    def ids(text: str) -> torch.Tensor:
        return tokenizer(text, add_special_tokens=False, return_tensors="pt").input_ids

    tools = json.dumps(list(map(as_definition, parser.schema.intents.values())))
    prompt, cache = ids(f"<|im_start|>system\nCall one of these tools: {tools}<|im_end|>\n"), DynamicCache()
    model(prompt, cache=cache, logits_to_keep=1)
    calls = ([{key: call[key] for key in ("name", "arguments")} for call in parse["calls"]] for parse in parser(texts))
    written = {text: ids(json.dumps(own, separators=(",", ":"))) for text, own in zip(texts, calls, strict=True)}

    def write(text: str) -> None:
        request = ids(f"<|im_start|>user\n{text}<|im_end|>\n<|im_start|>assistant\n")
        for tokens in (request, *written[text].split(1, 1)):
            model(tokens, cache=cache, logits_to_keep=1)
        cache.crop(prompt.shape[1] - cache.get_seq_length())

    return write


def measure(model: str) -> dict[str, float]:
    """CPU time a request: the median of the rounds, in which the three take turns, after one to warm up."""
    os.environ["OMP_NUM_THREADS"] = "1"
    torch.set_num_threads(1)
    texts = [text for _, text in INTENTS.values()][:FEW]
    with TemporaryDirectory() as folder:
        compile_filler(model, folder, int8=True)
        few, many = (slotwise.Parser(schema, slotwise.load(folder)) for schema in schemas())
        sides = {f"{FEW} tools": few, f"{MANY} tools": many, "language model": writer(few, texts)}
        seconds: dict[str, list[float]] = {name: [] for name in sides}
        for _ in range(ROUNDS + 1):
            for name, call in sides.items():
                start = process_time()
                for text in texts:
                    call(text)
                seconds[name].append((process_time() - start) / len(texts))
    return {name: 1000 * median(own[1:]) for name, own in seconds.items()}
