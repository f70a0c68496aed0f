// The modules that import an SDK. They are the same for every file.

/** A project that uses only the official SDK has no FastMCP for its type checker to find. */
const MAY_LACK_FASTMCP = `# FastMCP need not be installed.
# pyright: reportMissingImports=false, reportUnknownVariableType=false
# pyright: reportUnknownMemberType=false, reportUntypedBaseClass=false
# mypy: disable-error-code="import-not-found, misc, no-any-return"`;

/** `_sdk_types.py` */
export const SDK_TYPES = `
"""The SDKs' types. Only type checkers import this module."""

${MAY_LACK_FASTMCP}

from typing import Any, Protocol

import fastmcp
from mcp.server.mcpserver import Context, MCPServer
from mcp.types import CallToolResult, InputRequiredResult

McpServer = MCPServer[Any]
McpContext = Context[Any, Any]
Result = CallToolResult | InputRequiredResult


# Plain aliases of FastMCP's classes would be unknown types where it is not installed.
class FastServer(Protocol):
    """A \`fastmcp.FastMCP\`."""

    @property
    def local_provider(self) -> object: ...


class FastContext(fastmcp.Context):
    """A method that takes a \`fastmcp.Context\` takes this too."""
`;

/** `_mcp.py` */
export const MCP = `
"""Adds tools to the official SDK's MCPServer."""

# MCPServer has no public way to add a tool that brings its own schema.
# pyright: reportPrivateUsage=false

import logging
from dataclasses import dataclass, replace
from typing import Any

from mcp import MCPError, types
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.mcpserver.tools import Tool
from mcp.server.mcpserver.utilities.func_metadata import ArgModelBase, FuncMetadata

from ._calls import call_of
from ._registration import Method, aliases_of, require_free

logger = logging.getLogger(__name__)


class _DeclaredTool(Tool):
    async def run(
        self, arguments: dict[str, Any], context: Any, convert_result: bool = False
    ) -> Any:
        try:
            return await self.fn(arguments, context)
        except (MCPError, ToolError):
            raise
        except Exception as error:
            logger.exception("Tool %r raised an exception", self.name)
            raise ToolError(f"Error executing tool {self.name}: {error}") from error


@dataclass
class _Aliases:
    """Middleware that turns a call of an alias into a call of its tool."""

    names: dict[str, str]

    async def __call__(
        self, ctx: ServerRequestContext[Any, Any], call_next: CallNext
    ) -> HandlerResult:
        params = ctx.params or {}
        name = self.names.get(str(params.get("name")))
        if ctx.method == "tools/call" and name is not None:
            ctx = replace(ctx, params={**params, "name": name})
        return await call_next(ctx)


def add_tools(server: object, methods: list[Method]) -> None:
    if not isinstance(server, MCPServer):
        raise TypeError(f"Expected an MCPServer or a FastMCP, not {server!r}.")
    tools = server._tool_manager._tools
    earlier = [each.names for each in server.middleware if isinstance(each, _Aliases)]
    require_free(methods, set(tools).union(*earlier))
    tools.update({method.name: _tool_of(method) for method in methods})
    if aliases := aliases_of(methods):
        # First, so that middleware which guards a tool by name guards its aliases too.
        server.middleware.insert(0, _Aliases(aliases))


def _tool_of(method: Method) -> Tool:
    listed = types.Tool.model_validate(method.definition.listed)
    return _DeclaredTool(
        fn=call_of(method),
        fn_metadata=FuncMetadata(
            arg_model=ArgModelBase, output_schema=listed.output_schema
        ),
        is_async=True,
        context_kwarg=None,
        name=listed.name,
        title=listed.title,
        description=listed.description or "",
        parameters=listed.input_schema,
        annotations=listed.annotations,
        icons=listed.icons,
        meta=listed.meta,
    )
`;

/** `_fastmcp.py` */
export const FASTMCP = `
"""Adds tools to a FastMCP server."""

${MAY_LACK_FASTMCP}
# pyright: reportUnknownArgumentType=false, reportUnknownLambdaType=false
# pyright: reportUnknownParameterType=false

from typing import Any

from fastmcp import FastMCP
from fastmcp.server.dependencies import get_context
from fastmcp.server.middleware import CallNext, Middleware, MiddlewareContext
from fastmcp.server.providers import Provider
from fastmcp.tools.base import InputRequiredToolResult, Tool, ToolResult
from mcp import types
from pydantic import Field

from ._calls import Call, call_of
from ._registration import Method, aliases_of, require_free


class _DeclaredTool(Tool):
    call: Call = Field(exclude=True)
    listed: types.Tool = Field(exclude=True)

    async def run(self, arguments: dict[str, Any]) -> ToolResult:
        result = await self.call(arguments, get_context())
        if isinstance(result, types.InputRequiredResult):
            return InputRequiredToolResult(result)
        return ToolResult.from_mcp_result(result)

    def to_mcp_tool(self, **overrides: Any) -> types.Tool:
        # By default FastMCP has inlined the schemas' references by now.
        overrides["inputSchema"] = self.listed.input_schema
        overrides["outputSchema"] = self.listed.output_schema
        return super().to_mcp_tool(**overrides)


class _Aliases(Provider, Middleware):
    """Resolves aliases without listing them.

    As middleware it renames a call, so that later middleware sees the tool's own name.
    As a provider it lets a server that mounts this one find the tool.
    """

    def __init__(self, tools: Provider, names: dict[str, str]) -> None:
        super().__init__()
        self.tools = tools
        self.names = names

    async def on_call_tool(
        self,
        context: MiddlewareContext[types.CallToolRequestParams],
        call_next: CallNext[types.CallToolRequestParams, ToolResult],
    ) -> ToolResult:
        if name := self.names.get(context.message.name):
            message = context.message.model_copy(update={"name": name})
            context = context.copy(message=message)
        return await call_next(context)

    async def _get_tool(self, name: str, version: Any = None) -> Tool | None:
        if name not in self.names:
            return None
        return await self.tools.get_tool(self.names[name], version)


def add_tools(server: FastMCP[Any], methods: list[Method]) -> None:
    # The public ways to list a server's tools are all asynchronous.
    components = server.local_provider._components  # pyright: ignore[reportPrivateUsage]
    taken = {each.name for each in components.values() if isinstance(each, Tool)}
    taken.update(*(each.names for each in server.providers if type(each) is _Aliases))
    require_free(methods, taken)
    for method in methods:
        server.add_tool(_tool_of(method))
    if names := aliases_of(methods):
        aliases = _Aliases(server.local_provider, names)
        server.add_provider(aliases)
        server.middleware.insert(0, aliases)


def _tool_of(method: Method) -> Tool:
    listed = types.Tool.model_validate(method.definition.listed)
    return _DeclaredTool(
        call=call_of(method),
        listed=listed,
        name=listed.name,
        title=listed.title,
        description=listed.description,
        parameters=listed.input_schema,
        output_schema=listed.output_schema,
        annotations=listed.annotations,
        execution=listed.execution,
        icons=listed.icons,
        meta=listed.meta,
        tags=_tags_in(listed.meta or {}),
    )


def _tags_in(meta: dict[str, Any]) -> set[str]:
    """The tags that a FastMCP server listed. Version 2 had them under _fastmcp."""
    match meta:
        case {"fastmcp": {"tags": [*tags]}} | {"_fastmcp": {"tags": [*tags]}}:
            return {str(tag) for tag in tags}
        case _:
            return set()
`;
