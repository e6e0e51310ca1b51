"""The page's files, and the same page with its styles and modules folded into it."""

import base64
import hashlib
import posixpath
import re
from pathlib import Path

STATIC = Path(__file__).parent / "static"

_STYLESHEET = re.compile(r' *<link rel="stylesheet" href="([^"]+)">\n')
_SCRIPT = '<script type="module" src="main.js"></script>'
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|const|class) (\w+))", re.MULTILINE)


def policy(scripts: str, styles: str) -> str:
    """Nothing loads or runs but these, and the browser refuses to turn any text into markup."""
    return (
        f"default-src 'none'; script-src {scripts}; style-src {styles}; img-src data:; base-uri 'none';"
        " form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
    )


def standalone(data: str) -> str:
    """The page as one file, with the markup `data` at the end of its body."""
    html = _read("index.html")
    styles = "".join(map(_read, _STYLESHEET.findall(html)))
    modules: dict[str, str] = {}
    _link("main.js", modules)
    script = "const modules = {};\n" + "".join(modules.values())
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{policy(_hash(script), _hash(styles))}">\n'
        f'<style>{styles}</style>\n<script type="module">{script}</script>'
    )
    return _STYLESHEET.sub("", html).replace("</body>", f"{data}</body>").replace(_SCRIPT, head)


def _link(name: str, modules: dict[str, str]) -> None:
    """Add a module after those that it imports, each in a scope of its own.

    A page in one file has nowhere to import from. This reads the two forms that the viewer keeps to:
    `import { a, b } from "./c.js"`, with no cycles, and `export` before a declaration.
    """

    def imported(match: re.Match[str]) -> str:
        other = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
        if other not in modules:
            _link(other, modules)
        return f'const {match[1]} = modules["{other}"];'

    source = _IMPORT.sub(imported, _read(name))
    names = ", ".join(_EXPORT.findall(source))
    modules[name] = f'{{\n{_EXPORT.sub("", source)}modules["{name}"] = {{ {names} }};\n}}\n'


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
