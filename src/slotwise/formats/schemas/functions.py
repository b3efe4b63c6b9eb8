"""Python functions as tools. Pydantic reads the signature, and docstring-parser the docstring."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from types import SimpleNamespace
from typing import Annotated, Any, get_origin, get_type_hints

from docstring_parser import parse
from pydantic import BaseModel, Field, PydanticUserError, TypeAdapter, ValidationError, create_model
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema

from ...errors import SlotwiseError
from ..checks import shown
from ..markup import quoted

_PLAIN_TYPES = {kind.__name__: kind for kind in (bool, int, float, str)}


class _SchemaGenerator(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}

    def enum_schema(self, schema: Any) -> dict[str, Any]:
        """Members' names are synonyms, since nobody says the 1 of `LOW = 1`."""
        whole, options = super().enum_schema(schema), []
        for member, value in zip(schema["members"], whole.pop("enum"), strict=True):
            name = member.name.replace("_", " ").lower()
            options.append({"const": value, "examples": [name] * (name != str(value).replace("_", " ").lower())})
        return whole | {"oneOf": options}

    def decimal_schema(self, schema: Any) -> dict[str, Any]:
        return super().decimal_schema(schema)["anyOf"][0]  # the number, and not its spelling as a string


class FunctionTool:
    """A function, method, partial or other callable. What a partial binds is no parameter, so no text can change it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function, self.left_out = function, list[str]()
        inner: Any = function
        bound, name = set[str](), getattr(function, "__name__", None)
        while isinstance(inner := inspect.unwrap(inner), partial):
            bound, inner = bound | inner.keywords.keys(), inner.func
            name = name or getattr(inner, "__name__", None)
        self.name = name or type(inner).__name__
        if self.name == "<lambda>":
            raise SlotwiseError("a lambda has no name to call it by: use def, or functools.partial")
        docstring = parse(inspect.getdoc(inner) or "")
        self.description = " ".join((docstring.description or "").split())
        self.documented = {parameter.arg_name: parameter for parameter in docstring.params}
        self.namespace = getattr(inner, "__globals__", None) or getattr(inspect.getmodule(inner), "__dict__", {})
        self.parameters = [
            parameter
            for parameter in inspect.signature(function).parameters.values()
            if parameter.name not in bound and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
        ]
        self.model = create_model(self.name, **dict(self._fields()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FunctionTool, (self.function,)

    def __call__(self, arguments: Mapping[str, Any]) -> Any:
        """Call the function with JSON arguments, as the types that it declares."""
        model, positional, named = validated(self.model, arguments), [], {}
        for parameter in self.parameters:
            is_set = parameter.name in arguments or isinstance(parameter.default, FieldInfo)
            value = getattr(model, _key(parameter), parameter.default) if is_set else parameter.default
            if parameter.kind == parameter.POSITIONAL_ONLY:
                positional.append(value)
            elif is_set or value is parameter.empty:
                named[parameter.name] = getattr(model, _key(parameter), value)
        return self.function(*positional, **named)

    def definition(self) -> dict[str, Any]:
        parameters = self.model.model_json_schema(schema_generator=_SchemaGenerator)
        for name, own in parameters["properties"].items():
            if name in self.documented and self.documented[name].description:
                own.setdefault("description", " ".join(str(self.documented[name].description).split()))
        return {"name": self.name, "description": self.description, "parameters": parameters}

    def _fields(self) -> Iterator[tuple[str, Any]]:
        for parameter in self.parameters:
            place = f"the parameter {shown(parameter.name)} of {shown(self.name)}"
            if parameter.name == "self":
                raise SlotwiseError(f"{place} is not bound: give the method of an object, not of its class")
            try:
                TypeAdapter(annotation := self._annotation(parameter)).json_schema()
            except (PydanticUserError, NameError) as error:
                cause = f"a type whose {error}" if isinstance(error, NameError) else "a type that no words can give"
                if parameter.default is parameter.empty:
                    raise SlotwiseError(f"{place} has {cause}: change it, or bind it with functools.partial") from None
                self.left_out.append(f"left out {place}, which has {cause}")
                continue
            default = ... if parameter.default is parameter.empty else parameter.default
            yield _key(parameter), (Annotated[annotation, Field(alias=parameter.name)], default)

    def _annotation(self, parameter: inspect.Parameter) -> Any:
        """Its type hint, or else the plain type in the docstring, or that of its default."""
        if parameter.annotation is parameter.empty:
            stated = getattr(self.documented.get(parameter.name), "type_name", None)
            return _PLAIN_TYPES.get(stated or type(parameter.default).__name__, Any)
        alone = SimpleNamespace(__annotations__={"hint": parameter.annotation})  # the others may not resolve
        hint = get_type_hints(alone, self.namespace, include_extras=True)["hint"]
        texts = [note for note in hint.__metadata__ if isinstance(note, str)] if get_origin(hint) is Annotated else []
        return Annotated[hint, Field(description=texts[0])] if texts else hint


def _key(parameter: inspect.Parameter) -> str:
    """A field's name, since a model cannot have one called `json` or `_id`."""
    return f"field_{parameter.name}"


def validated(model: type[BaseModel], arguments: Mapping[str, Any]) -> BaseModel:
    try:
        return model.model_validate_json(quoted(arguments))
    except ValidationError as error:
        faults = "; ".join(f"{'.'.join(map(str, e['loc'])) or 'arguments'}: {e['msg']}" for e in error.errors())
        raise SlotwiseError(f"cannot run {shown(model.__name__)}: {faults}") from None
