"""Working out which models a run uses, and what they cost."""

from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from pathlib import Path

from attrs import evolve, frozen

from lifekernel.actors.providers.endpoints import Endpoint, find_endpoint, read_variables
from lifekernel.kernel.buyer import Price
from lifekernel.kernel.runs.agents import installed_agents
from lifekernel.kernel.runs.options import RULES, SCRIPTED, Options
from lifekernel.protocol.errors import InputError, suggest
from lifekernel.protocol.models.calls import SPOKEN, Model, Role, Usage

DEFAULT_USER = "cerebras/gpt-oss-120b"
DEFAULT_JUDGE = "anthropic/claude-sonnet-4-5"

_ADAPTERS = {
    "openai": ("openai", "chat"),
    "cerebras-direct": ("cerebras", "chat"),
    "anthropic": ("anthropic", "messages"),
    "claude-code": ("anthropic", "messages"),
    "eliza": ("openai", "responses"),
    "hermes": ("hermes", "chat"),
    "openclaw": ("openai", "chat"),
}
"""The provider that each built-in adapter assumes for a bare model name, and the API that it speaks."""
_CACHE_FACTORS = {"anthropic": (Decimal("0.1"), Decimal("1.25"), Decimal(2))}
"""What a cache read, a write and a write for an hour cost, as multiples of the price of input."""
_MILLION = 1_000_000


@frozen
class Casting:
    roles: dict[Role, Model]
    allowed: tuple[Model, ...]
    prices: dict[Model, Price]

    @property
    def unpriced(self) -> list[Model]:
        return [
            model
            for model in dict.fromkeys([*self.roles.values(), *self.allowed])
            if model not in self.prices
        ]


def with_default_players(options: Options, base: Path) -> Options:
    """Say who plays the user and the judge of live scenarios: given a model and both keys, models do."""
    variables = read_variables(base) if options.model or options.agent in _ADAPTERS else {}
    keyed = variables.get("CEREBRAS_API_KEY") and variables.get("ANTHROPIC_API_KEY")
    return evolve(
        options,
        user_model=options.user_model or (DEFAULT_USER if keyed else SCRIPTED),
        judge_model=options.judge_model or (DEFAULT_JUDGE if keyed else RULES),
    )


def cast_models(options: Options, base: Path) -> Casting:
    if (
        (options.agent or "").startswith("memory-")
        and options.agent in installed_agents()
        and not options.model
    ):
        raise InputError(f"--agent {options.agent} needs --model PROVIDER/NAME")
    user = None if options.user_model == SCRIPTED else options.user_model
    judge = None if options.judge_model == RULES else options.judge_model
    if options.check_facts and not judge:
        raise InputError("--check-facts needs --judge-model PROVIDER/NAME")
    named = (options.model, user, judge, *options.allow_model, *options.price)
    if not any(named) and options.agent not in _ADAPTERS:
        return Casting({}, (), {})
    variables = read_variables(base)
    if options.cluster:  # The workers make the calls, each with its own keys.
        variables = {f"{provider.upper()}_API_KEY": "unused" for provider in SPOKEN} | variables
    wanted: dict[Role, Model | None] = {
        "agent": _agents_model(options, variables),
        "user": _parse(user),
        "judge": _parse(judge),
    }
    roles = {role: model for role, model in wanted.items() if model}
    allowed = tuple(filter(None, map(_parse, options.allow_model)))
    if allowed and "agent" not in roles:
        raise InputError("--allow-model adds to --model, which is missing")
    endpoints = {model: find_endpoint(model.provider, variables) for model in [*roles.values(), *allowed]}
    given = _given_prices(options, roles, list(endpoints))
    prices = {
        model: given.get(model) or _listed_price(model, endpoint) for model, endpoint in endpoints.items()
    }
    casting = Casting(roles, allowed, {model: price for model, price in prices.items() if price})
    if casting.unpriced and (options.max_cost_usd, options.max_episode_cost_usd) != (None, None):
        model = casting.unpriced[0]
        which = "" if model == roles.get("agent") else f"{model}="
        raise InputError(
            f"a cost cap cannot hold, because the price of {model} is not known; "
            f"give it with --price {which}IN,OUT, in dollars per million tokens"
        )
    return casting


def _agents_model(options: Options, variables: Mapping[str, str]) -> Model | None:
    if options.agent not in _ADAPTERS:
        return _parse(options.model)
    provider, api = _ADAPTERS[options.agent]
    # The endpoint's own name for its model may start like one of our providers, as openai/gpt-oss-20b does.
    hermes = variables.get("HERMES_MODEL", "").strip().removeprefix("hermes/")
    name = options.model or {"hermes": hermes and f"hermes/{hermes}", "cerebras": DEFAULT_USER}.get(provider)
    if not name:
        raise InputError(
            f"--agent {options.agent} needs --model PROVIDER/NAME"
            + ", or HERMES_MODEL" * (provider == "hermes")
        )
    model = _parse(name if name.partition("/")[0].lower() in SPOKEN else f"{provider}/{name}")
    assert model is not None
    if api not in SPOKEN[model.provider]:
        fitting = "anthropic" if model.provider == "anthropic" else "openai"
        raise InputError(
            f"{model.provider} does not speak the API of --agent {options.agent}; use --agent {fitting}"
        )
    return model


def _parse(text: str | None) -> Model | None:
    if text is None:
        return None
    provider, _, name = text.strip().partition("/")
    if not name:
        raise InputError(f"a model is named PROVIDER/NAME, such as openai/{provider or 'gpt-5-mini'}")
    if provider.lower() not in SPOKEN:
        hint = f"for any OpenAI-compatible server, set OPENAI_BASE_URL and say openai/{text}"
        raise InputError(f"unknown provider '{provider}'; {suggest(provider, SPOKEN)} ({hint})")
    return Model(provider.lower(), name)


def _given_prices(options: Options, roles: Mapping[Role, Model], models: list[Model]) -> dict[Model, Price]:
    """A price with no model's name is the agent's model's, or if the agent has none, every model's."""
    prices: dict[Model, Price] = {}
    for text in sorted(options.price, key=lambda text: "=" in text):
        name, _, figures = text.rpartition("=")
        priced = [_parse(name)] if name else [roles["agent"]] if "agent" in roles else models
        if not priced or priced[0] not in models:
            raise InputError(f"--price {text}: the run uses no such model")
        prices |= {model: _flat_price(figures, model.provider) for model in priced if model}
    return prices


def _flat_price(figures: str, provider: str) -> Price:
    rates = []
    with suppress(InvalidOperation):
        rates = [Decimal(figure.strip().removeprefix("$")) for figure in figures.split(",")]
    if len(rates) not in (2, 4) or not all(rate.is_finite() and 0 <= rate <= _MILLION for rate in rates):
        raise InputError("--price is IN,OUT or IN,OUT,CACHE_READ,CACHE_WRITE, in dollars per million tokens")
    into, out = rates[:2]
    read, write, for_an_hour = (into * factor for factor in _CACHE_FACTORS.get(provider, (1, 1, 1)))
    if len(rates) == 4:
        read, write, for_an_hour = rates[2], rates[3], max(rates[3], for_an_hour)

    def price(usage: Usage) -> Decimal:
        fresh = usage.input - usage.cache_read - usage.cache_write
        written = (usage.cache_write - usage.cache_write_1h) * write + usage.cache_write_1h * for_an_hour
        return (fresh * into + usage.cache_read * read + written + usage.output * out) / _MILLION

    return price


def _listed_price(model: Model, endpoint: Endpoint) -> Price | None:
    """From genai-prices: the price at the service that the base URL names, or else at the model's maker."""
    import genai_prices

    nothing = genai_prices.Usage()
    try:
        rates = genai_prices.calc_price(nothing, model.name, provider_api_url=endpoint.base_url).model_price
    except LookupError:
        try:
            rates = genai_prices.calc_price(nothing, model.name, provider_id=model.provider).model_price
        except LookupError:
            return None

    def price(usage: Usage) -> Decimal:
        counts = genai_prices.Usage(
            input_tokens=usage.input,
            output_tokens=usage.output,
            cache_read_tokens=usage.cache_read,
            cache_write_tokens=usage.cache_write,
            cache_write_1h_tokens=usage.cache_write_1h,
        )
        return rates.calc_price(counts)["total_price"]

    return price
