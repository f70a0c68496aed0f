/** `_registration.py`, the same for every file. It imports no SDK until it knows which, so that an old one gets a clear error. */
export const REGISTRATION = `
"""Chooses the tools to serve, and hands them to the server's SDK."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from importlib import import_module, metadata
from typing import Any, TypedDict

from .definitions import DEFAULT_PROFILE, FEATURES, PROFILES, TOOLS, Definition


class Options(TypedDict, total=False):
    profile: str | None
    """A profile or preset. By default the file's default_profile, else "all"."""

    features: Collection[str]
    """The feature gates to open."""

    output_schemas: Mapping[str, Mapping[str, Any]]
    """The schemas that the file calls "external", by name."""


@dataclass(frozen=True)
class Method:
    definition: Definition
    args_model: object
    function: Callable[[Any, Any], Awaitable[object]]

    @property
    def name(self) -> str:
        return str(self.definition.listed["name"])


def add_methods(server: Any, methods: list[Method], options: Options) -> None:
    chosen = _choose(methods, options)
    packages = {base.__module__.partition(".")[0] for base in server.__class__.__mro__}
    if "fastmcp" in packages:
        _require_version("fastmcp", import_module("fastmcp").__version__, "4")
        from . import _fastmcp

        _fastmcp.add_tools(server, chosen)  # pyright: ignore[reportUnknownMemberType]
    elif "mcp" in packages:
        _require_version("mcp", metadata.version("mcp"), "2")
        from . import _mcp

        _mcp.add_tools(server, chosen)
    else:
        raise TypeError(f"Expected an MCPServer or a FastMCP, not {server!r}.")


def require_free(methods: list[Method], taken: Collection[str]) -> None:
    for method in methods:
        for name in (method.name, *method.definition.aliases):
            if name in taken:
                raise ValueError(f"The server already has a tool named {name!r}.")


def aliases_of(methods: list[Method]) -> dict[str, str]:
    return {alias: each.name for each in methods for alias in each.definition.aliases}


def _choose(methods: list[Method], options: Options) -> list[Method]:
    profile = options.get("profile")
    if profile is None:
        profile = DEFAULT_PROFILE
    features = options.get("features", ())
    schemas = options.get("output_schemas", {})
    external = {tool.external_schema for tool in TOOLS.values() if tool.external_schema}
    _require_known("option", options, Options.__annotations__)
    _require_known("profile or preset", [profile], PROFILES)
    _require_known("feature gate", features, FEATURES)
    _require_known("external output schema", schemas, external)
    return [
        _with_schema(method, schemas)
        for method in methods
        if profile in ("all", *method.definition.profiles)
        and method.definition.feature_gate in (None, *features)
    ]


def _with_schema(method: Method, schemas: Mapping[str, Mapping[str, Any]]) -> Method:
    name = method.definition.external_schema
    if name is None or name not in schemas:
        return method
    if schemas[name].get("type") != "object":
        raise ValueError(f'The output schema {name!r} must have "type": "object".')
    listed = {**method.definition.listed, "outputSchema": dict(schemas[name])}
    return replace(method, definition=replace(method.definition, listed=listed))


def _require_known(kind: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            choices = ", ".join(sorted(known)) or "none"
            raise ValueError(f"No {kind} is named {name!r}. Known: {choices}.")


def _require_version(package: str, found: str, major: str) -> None:
    if found.partition(".")[0] != major:
        raise RuntimeError(f"These tools need {package} {major}.x, not {found}.")
`;
