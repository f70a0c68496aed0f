/** `codec.py`, the same for every file. */
export const CODEC = `
"""From JSON to the models and back, with nothing coerced and nothing lost."""

import json
from collections.abc import Callable
from contextvars import ContextVar
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationInfo,
    WrapValidator,
)
from pydantic_core import to_jsonable_python

T = TypeVar("T")


class _Decoding(dict[tuple[object, int], tuple[object, object]]):
    """The context of one decoding: each part that a union has read, and its result."""


class JsonModel(BaseModel):
    """A JSON object. The keys that have no field are in \`model_extra\`."""

    model_config = ConfigDict(
        strict=True,
        extra="allow",
        validate_by_name=True,
        serialize_by_alias=True,
        protected_namespaces=(),
        defer_build=True,
    )


def _exact(value: object, validate: Callable[[object], object]) -> object:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    result = validate(value)
    if (type(result) is bool) != (type(value) is bool):
        raise ValueError("a boolean is not a number")
    return result


EXACT = WrapValidator(_exact)
"""Compares as JSON does, where 1.0 is 1 and true is not."""

Integer = Annotated[int, EXACT]


def _is_none(value: object) -> bool:
    return value is None


def _refuse_null(value: object, info: ValidationInfo) -> object:
    if value is None and isinstance(info.context, _Decoding):
        raise ValueError("may be absent, but not null")
    return value


Omittable = Annotated[
    T | None,
    AfterValidator(_refuse_null),
    Field(exclude_if=_is_none),
]
"""A property that is never null, so that \`None\` stands for its absence."""


def read_once() -> WrapValidator:
    """For a recursive union, where trying each member doubles the work at each level."""

    def read(value: Any, validate: Callable[[Any], Any], info: ValidationInfo) -> Any:
        known, key = info.context, (read, id(value))
        if not isinstance(known, _Decoding) or type(value) not in (dict, list):
            return validate(value)
        if key not in known:
            # The part is kept too, so that no other can get its id.
            known[key] = (value, None)
            known[key] = (value, validate(value))
        if (result := known[key][1]) is None:
            raise ValueError("fits no member of the union")
        return result

    return WrapValidator(read)


def decoder(model: Any) -> Callable[[object], Any]:
    """The function that turns valid JSON data into \`model\`, a type of \`models\`."""
    adapter = TypeAdapter[Any](model)
    validate = adapter.validate_python
    return lambda data: validate(data, by_name=False, context=_Decoding())


_filling = ContextVar[tuple[object, ...]]("filling", default=())


def default_once(
    model: Callable[[], Any], text: str, absent: object
) -> Callable[[], Any]:
    """For a default, in JSON, that holds its own model. Inside itself it is absent."""

    def fill() -> Any:
        if fill in _filling.get():
            return absent
        token = _filling.set((*_filling.get(), fill))
        try:
            return decoder(model())(json.loads(text))
        finally:
            _filling.reset(token)

    return fill


def encode(value: object) -> Any:
    """The JSON data of a model, or of a value that holds models."""
    return to_jsonable_python(value, by_alias=True)
`;
