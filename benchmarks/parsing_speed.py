"""A parse with 20 intents and 60 slots, beside a fill of 8 slots: one utterance a call, in turn."""

from statistics import median
from time import process_time
from typing import Any

import slotwise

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
ROUNDS = 5


def measure(fill: Any) -> dict[str, float]:
    slots = {
        name: {"type": kind} if isinstance(kind, str) else {"choices": kind}
        for own, _ in INTENTS.values()
        for name, kind in own.items()
    }
    schema = {"slots": slots, "intents": {name: {"slots": list(own)} for name, (own, _) in INTENTS.items()}}
    parser, eight = slotwise.Parser(schema, fill, require_intent=True), list(slots)[:8]
    calls = {"fill": lambda text: fill(text, slots=eight), "parse": parser}
    seconds: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(ROUNDS + 1):
        for name, call in calls.items():
            start = process_time()
            for _, text in INTENTS.values():
                call(text)
            seconds[name].append((process_time() - start) / len(INTENTS))
    return {f"{name} ms": 1000 * median(own[1:]) for name, own in seconds.items()}
