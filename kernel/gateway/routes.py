"""What the gateway makes of an HTTP request: whose it is, which API, and which model."""

import re
from collections.abc import Mapping, Sequence

import orjson

from lifekernel.protocol import codec
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.models.calls import PATHS, SPOKEN, Api, Model, ModelCall, Refusal

_FORWARDED = ("anthropic-beta", "anthropic-version")
_HEADER_VALUE = re.compile(r"([\w.-]{1,80}(, ?[\w.-]{1,80}){0,50})?")
_PREFIX = re.compile("^(/v1)*")
_ERROR_TYPES = {401: "authentication_error", 403: "permission_error", 404: "not_found_error"}


def route_of(target: str) -> str:
    return _PREFIX.sub("", target.partition("?")[0]).rstrip("/")


def token_in(headers: Mapping[str, str]) -> Sequence[str]:
    """OpenAI's clients send a key one way, and Anthropic's either way."""
    return headers.get("authorization", "").rpartition(" ")[2], headers.get("x-api-key", "")


def read_call(route: str, headers: Mapping[str, str], content: bytes, models: Sequence[Model]) -> ModelCall:
    """`models` are the run's own, and then those allowed beside it."""
    api = next((api for api, path in PATHS.items() if path == route), None)
    if api is None:
        raise Refusal(
            f"the gateway serves only /v1/models, {', '.join(f'/v1{p}' for p in PATHS.values())}", 404
        )
    try:
        body = orjson.loads(content)
    except orjson.JSONDecodeError as error:
        raise Refusal(f"the body is not JSON: {error}") from None
    if not isinstance(body, dict) or codec.depth_exceeds(body, codec.MAX_DEPTH):
        raise Refusal(f"the body must be a JSON object, nested at most {codec.MAX_DEPTH} deep")
    model = _model_for(api, body.get("model"), models)
    forwarded = {name: headers[name] for name in _FORWARDED if name in headers and api == "messages"}
    if not all(map(_HEADER_VALUE.fullmatch, forwarded.values())):
        # Sending it would fail, and that would look like the provider's fault.
        raise Refusal(f"{' and '.join(_FORWARDED)} must be names, with commas between them")
    return ModelCall(model, api, body | {"model": model.name}, forwarded)


def _model_for(api: Api, asked: object, models: Sequence[Model]) -> Model:
    """A framework's built-in choice of chat model gives way to the run's, which is pinned."""
    model = next((model for model in models if asked in (model.name, str(model))), None)
    if model is None and api == "embeddings":
        raise Refusal(f"this run does not allow that model; add --allow-model openai/{str(asked)[:80]}", 403)
    model = model or models[0]
    if api not in SPOKEN[model.provider]:
        spoken = ", ".join(f"/v1{PATHS[each]}" for each in SPOKEN[model.provider])
        raise Refusal(f"{model} does not speak /v1{PATHS[api]}; it speaks {spoken}")
    return model


def listing(route: str, models: Sequence[Model]) -> JsonObject:
    """The models that may be used, in a form that the clients of both makers read."""
    entries = [
        {"id": model.name, "object": "model", "created": 0, "owned_by": model.provider}
        | {"type": "model", "display_name": model.name, "created_at": "1970-01-01T00:00:00Z"}
        for model in models
    ]
    if route != "/models":
        return next((entry for entry in entries if route == f"/models/{entry['id']}"), entries[0])
    return {
        "object": "list",
        "data": entries,
        "has_more": False,
        "first_id": models[0].name,
        "last_id": models[-1].name,
    }


def error_body(refusal: Refusal) -> bytes:
    kind = _ERROR_TYPES.get(refusal.status, "invalid_request_error")
    return orjson.dumps(
        {"type": "error", "error": {"type": kind, "message": f"Lifekernel gateway: {refusal}"}}
    )
