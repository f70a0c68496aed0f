// What a call goes through on either SDK. These modules are the same for every file.

import { MOST_FAULTS_NAMED } from "../../limits.ts";
import { FORMAT_PATTERNS } from "../formats.ts";
import { lines, literal } from "../syntax.ts";

/** `_calls.py` */
export const CALLS = String.raw`
"""One call: validate, decode, run the method, and encode what it returns."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from mcp.types import CallToolResult, InputRequiredResult, TextContent

from ._registration import Method
from ._validation import fault_finder
from .codec import decoder, encode

Call = Callable[[dict[str, Any], Any], Awaitable[CallToolResult | InputRequiredResult]]


def call_of(method: Method) -> Call:
    definition = method.definition
    schema = definition.listed.get("outputSchema")
    is_structured = schema is not None or definition.external_schema is not None
    input_schema = definition.listed["inputSchema"]
    argument_faults = fault_finder(definition.input_rules or input_schema)
    output_faults = fault_finder(definition.output_rules or schema or {})
    decode = decoder(method.args_model)

    async def call(
        arguments: dict[str, Any], ctx: object
    ) -> CallToolResult | InputRequiredResult:
        if faults := argument_faults(arguments):
            return _error(f"Invalid arguments for {method.name}:", faults)
        value = await method.function(decode(arguments), ctx)
        if isinstance(value, CallToolResult | InputRequiredResult):
            return value
        if not is_structured:
            if not isinstance(value, str):
                raise TypeError(f"{method.name} must return a text or a result.")
            return CallToolResult(content=[_text(value)])
        data = encode(value)
        text = json.dumps(data, ensure_ascii=False, allow_nan=False)
        is_object = text.startswith("{")
        if isinstance(data, str):
            text = data
        if definition.wraps_output or (schema is None and not is_object):
            data = {"result": data}
        if faults := output_faults(data):
            return _error(f"The output of {method.name} breaks its schema:", faults)
        return CallToolResult(content=[_text(text)], structured_content=data)

    return call


def _text(text: str) -> TextContent:
    return TextContent(type="text", text=text)


def _error(heading: str, faults: list[str]) -> CallToolResult:
    text = "\n- ".join([heading, *faults])
    return CallToolResult(content=[_text(text)], is_error=True)
`;

/** `_validation.py` */
export const VALIDATION = `
# The stubs of jsonschema need not be installed.
# mypy: disable-error-code="import-untyped"

"""JSON Schema validation, with its keywords read as MCP's clients read them."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import Any

from jsonschema import Draft7Validator, Draft202012Validator, ValidationError
from jsonschema import validators as _validators
from pydantic_core import SchemaError, SchemaValidator, core_schema
from referencing import Registry

_MOST_FAULTS = ${MOST_FAULTS_NAMED}
_LONGEST_MESSAGE = 400

${lines("_FORMATS = ", literal(FORMAT_PATTERNS), "", 0)}

_Errors = Iterator[ValidationError]

_verdicts = ContextVar[dict[tuple[int, int], bool]]("verdicts")
"""Whether each reference took each part of the value that is being checked."""


def _ref(validator: Any, ref: str, value: object, schema: Any) -> _Errors:
    """Checks a part once. In a recursive union, each level would double the work."""
    verdicts, key = _verdicts.get(), (id(schema), id(value))
    if key in verdicts and isinstance(value, dict | list):
        if not verdicts[key]:
            yield ValidationError("the value is not valid here")
        return
    for error in Draft7Validator.VALIDATORS["$ref"](validator, ref, value, schema):
        verdicts[key] = False
        yield error
    verdicts.setdefault(key, True)


def _type(validator: Any, types: Any, value: object, schema: Any) -> _Errors:
    """Honours OpenAPI's \`nullable\`."""
    if value is not None or schema.get("nullable") is not True:
        yield from Draft7Validator.VALIDATORS["type"](validator, types, value, schema)


def _multiple_of(validator: Any, step: float, value: object, _: Any) -> _Errors:
    """Divides decimals. As floats, 0.07 is no multiple of 0.01."""
    is_number = validator.is_type(value, "number")
    if is_number and Fraction(str(value)) % Fraction(str(step)):
        yield ValidationError(f"{value} is not a multiple of {step}")


def _pattern(_: Any, pattern: str, value: object, schema: Any) -> _Errors:
    """A pattern is JavaScript's, and has its translation beside it if it needs one."""
    matches = _matcher(schema.get("x-python-pattern", pattern))
    if isinstance(value, str) and not matches(value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


def _format(validator: Any, name: str, value: object, schema: Any) -> _Errors:
    """Without more packages, jsonschema takes any text as most formats."""
    if name not in _FORMATS:
        yield from Draft7Validator.VALIDATORS["format"](validator, name, value, schema)
    elif isinstance(value, str) and not _matcher(_FORMATS[name])(value):
        yield ValidationError(f"{value!r} is not a {name!r}")


@cache
def _matcher(pattern: str) -> Callable[[str], object]:
    """Pydantic's engine knows Unicode classes and takes linear time."""
    try:
        schema = core_schema.str_schema(pattern=pattern)
        return SchemaValidator(schema).isinstance_python
    except SchemaError:
        # It has no lookaround and no backreferences.
        return re.compile(pattern, re.ASCII).search


@cache
def _validator_class(is_draft_7: bool) -> Any:
    validators: Any = _validators
    return validators.extend(
        Draft7Validator if is_draft_7 else Draft202012Validator,
        {
            "$ref": _ref,
            "type": _type,
            "multipleOf": _multiple_of,
            "pattern": _pattern,
            "format": _format,
            "dependencies": Draft7Validator.VALIDATORS["dependencies"],
        },
    )


def fault_finder(schema: Mapping[str, Any]) -> Callable[[object], list[str]]:
    """The function that says what is wrong with a value."""
    # With "$schema" left in, a reference to the root would get the stock validator.
    rules = {key: rule for key, rule in schema.items() if key != "$schema"}
    validator = _validator_class("draft-07" in schema.get("$schema", ""))(
        rules,
        format_checker=Draft202012Validator.FORMAT_CHECKER,
        # The default registry would download a reference that it does not know.
        registry=Registry[Any](),
    )

    def find(value: object) -> list[str]:
        _verdicts.set({})
        errors = islice(validator.iter_errors(value), _MOST_FAULTS)
        return [_describe(error) for error in errors]

    return find


def _describe(error: ValidationError) -> str:
    message, half = error.message, _LONGEST_MESSAGE // 2
    if len(message) > _LONGEST_MESSAGE:
        message = f"{message[:half]} ... {message[-half:]}"
    if reasons := [each.message[-half:] for each in (error.context or [])[:5]]:
        message += f" ({'; '.join(reasons)})"
    path = ".".join(str(part) for part in error.absolute_path)
    return f"{path}: {message}" if path else message
`;
