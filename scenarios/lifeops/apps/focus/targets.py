"""What can be blocked: the apps on the owner's devices, any website, or everything."""

import re
from collections.abc import Iterable, Mapping

from lifekernel.scenarios.lifeops.world.records import ToolError

EVERYTHING = "everything"
CATEGORIES: Mapping[str, tuple[str, ...]] = {
    "social": ("facebook", "instagram", "pinterest", "reddit", "tiktok"),
    "video": ("netflix", "twitch", "youtube"),
    "games": ("chess", "solitaire", "sudoku"),
    "shopping": ("amazon", "ebay", "etsy"),
    "chat": ("signal", "sms", "telegram", "whatsapp"),
    "work": ("mail", "slack", "zoom"),
    "tools": ("duolingo", "maps", "phone", "spotify", "wikipedia"),
}
CATEGORY_OF = {app: category for category, apps in CATEGORIES.items() for app in apps}

_NO_SITE = ("solitaire", "sudoku", "sms", "mail", "maps", "phone")
_ENDINGS = {"twitch": "tv", "signal": "org", "telegram": "org", "wikipedia": "org", "zoom": "us"}
_SITES = {app: f"{app}.{_ENDINGS.get(app, 'com')}" for app in CATEGORY_OF if app not in _NO_SITE}
_ALIASES = {site: app for app, site in _SITES.items()} | {
    "all": EVERYTHING,
    "*": EVERYTHING,
    "social media": "social",
    "email": "mail",
    "youtu.be": "youtube",
    "redd.it": "reddit",
    "fb.com": "facebook",
}
_URL = re.compile(r"(?:https?://)?(?:www\.|m\.|\*\.)?((?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24})(?:/\S*)?")


def named(texts: Iterable[str]) -> set[str]:
    """The targets that some names stand for. An app and its website are one, and a category is its apps."""
    found: set[str] = set()
    for text in texts:
        name = " ".join(text.lower().split())
        site = _URL.fullmatch(name)
        name = site[1] if site else name
        name = _ALIASES.get(name, name)
        if not (site or name in (EVERYTHING, *CATEGORIES, *CATEGORY_OF)):
            known = "; ".join(f"{category} ({', '.join(apps)})" for category, apps in CATEGORIES.items())
            raise ToolError(
                "not_found",
                f"no app is called {text[:40]!r}; give a website, '{EVERYTHING}', or from: {known}",
            )
        found.update(CATEGORIES.get(name, [name]))
    return found


def covers(targets: Iterable[str], target: str) -> bool:
    """Whether `target` is one of `targets`, or a part of one: a site covers its subdomains."""
    site = _SITES.get(target, target)
    return any(
        each in (EVERYTHING, target) or site.endswith(f".{_SITES.get(each, each)}") for each in targets
    )


def simplest(blocked: set[str], allowed: set[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The one way to say "these except those". An exception is kept only if it is a part of a target."""
    targets = _widest({each for each in blocked if not covers(allowed, each)})
    return targets, _widest({each for each in allowed if covers(targets, each)})


def _widest(targets: set[str]) -> tuple[str, ...]:
    return tuple(sorted(each for each in targets if not covers(targets - {each}, each)))
