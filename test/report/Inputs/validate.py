"""validate.py SCHEMA REPORT: checks a report against the keywords that the schema uses.

It is stricter than the schema in one way: a member that the schema does not describe is an error.
"""

import json
import sys
from pathlib import Path

TYPES = {"object": dict, "array": list, "string": str, "integer": int, "boolean": bool}
root, report = (json.loads(Path(path).read_text(encoding="utf-8")) for path in sys.argv[1:])


def check(value, schema, where):
    if "$ref" in schema:
        schema = {**root["$defs"][schema["$ref"].removeprefix("#/$defs/")], **schema}
    assert "type" not in schema or type(value) is TYPES[schema["type"]], where
    assert "const" not in schema or value == schema["const"], where
    assert "enum" not in schema or value in schema["enum"], where
    assert "minimum" not in schema or value >= schema["minimum"], where
    if isinstance(value, list):
        for index, item in enumerate(value):
            check(item, schema["items"], f"{where}[{index}]")
    if isinstance(value, dict):
        assert set(schema.get("required", [])) <= set(value), where
        for name, member in value.items():
            described = schema.get("properties", {}).get(name, schema.get("additionalProperties"))
            assert described, f"{where}.{name}"
            check(member, described, f"{where}.{name}")


check(report, root, "report")
