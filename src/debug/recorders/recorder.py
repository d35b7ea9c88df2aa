"""Runs a Python program, and writes down its lines, calls and small variables.

Usage: recorder.py RECORD SOURCE MOST_EVENTS MOST_SECONDS SCRIPT [ARGUMENT...]

SCRIPT is run, and the code of SOURCE is followed. `../record/read.rs` describes what is
written.
"""

from __future__ import annotations

import json
import marshal
import opcode
import os
import sys
import time
import types
from collections import deque
from collections.abc import Callable
from typing import Any, TextIO

MOST_ITEMS = 150
MOST_NESTING = 4
MOST_CALLS_DEEP = 200
# After this many events, a function that calls no other is followed only in and out.
EVENTS_IN_FULL = 20_000

GENERATOR = 0x20
HAS_OWN_VARIABLES = 0x01
COMPREHENSIONS = {"<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>"}
PLAIN = (bool, int, float, str, list, tuple, set, frozenset, dict, type(None))


def fields(value: object) -> dict[str, Any] | None:
    """The attributes of an object, unless it is a function, a module or the like."""
    if isinstance(value, (*PLAIN, types.ModuleType)) or callable(value):
        return None
    if type(value).__module__.partition(".")[0] in getattr(sys, "stdlib_module_names", ()):
        return None
    if hasattr(value, "__dict__"):
        return vars(value)
    slots = getattr(type(value), "__slots__", ())
    return {name: getattr(value, name, None) for name in slots} or None


def described(value: Any, room: int = MOST_NESTING) -> Any:
    """The value as JSON, or `...` if it is of no kind that is recorded."""
    if type(value).__module__ in ("numpy", "array") and hasattr(value, "tolist"):
        value = value.tolist() if getattr(value, "size", 0) <= MOST_ITEMS**2 else ...
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, int):
        return int(value) if abs(value) < 2**63 else {"other": "…"}
    if isinstance(value, float):
        return {"other": f"{value:.4g}"}
    if isinstance(value, str):
        return value[:MOST_ITEMS].encode(errors="replace").decode()
    is_collection = isinstance(value, (list, tuple, set, frozenset, dict, deque, bytearray))
    attributes = None if is_collection else fields(value)
    if not is_collection and attributes is None:
        return ...
    if room == 0 or len(attributes or (value if is_collection else ())) > MOST_ITEMS:
        return {"other": "…"}

    def each(items: Any) -> list[Any]:
        parts = (described(item, room - 1) for item in items)
        return [{"other": "…"} if part is ... else part for part in parts]

    if attributes is not None:
        return {"tuple": each(attributes.values())}
    if isinstance(value, dict):
        return {"map": [each(entry) for entry in value.items()]}
    if isinstance(value, (set, frozenset)):
        return {"set": sorted(each(value), key=str)}
    return {"tuple": each(value)} if isinstance(value, tuple) else each(value)


class Recorder:
    """Python's tracing hook. `files` says what to add to the line numbers of each file."""

    def __init__(
        self,
        out: TextIO,
        files: dict[str, int],
        most_events: int,
        most_seconds: float,
        stop: Callable[[], None],
    ) -> None:
        self.out = out
        self.files = files
        self.most_events = most_events
        self.deadline = time.process_time() + most_seconds
        self.stop = stop
        self.events = 0
        self.frames = 0
        self.depth = 0
        self.numbers: dict[bytes | str, int] = {}
        self.new_values: list[Any] = []
        self.values = 0
        self.shared: dict[str, int] = {}
        self.global_names: dict[str, None] = {}
        self.seen: set[types.CodeType] = set()
        self.callers: set[types.CodeType] = set()

    def number(self, value: Any) -> int | None:
        """Each different value is written once, and then goes by its number."""
        key: bytes | str
        try:
            # This is many times quicker than describing the value at every line.
            is_small = type(value) in PLAIN and sys.getsizeof(value) < 10_000
            key = marshal.dumps(value, 2) if is_small else ""
        except ValueError:
            key = ""
        if key in self.numbers:
            return self.numbers[key]
        description = described(value)
        if description is ...:
            return None
        text = json.dumps(description)
        if text not in self.numbers:
            self.numbers[text] = self.values
            self.values += 1
            self.new_values.append(description)
        if key:
            self.numbers[key] = self.numbers[text]
        return self.numbers[text]

    def note(self, name: str, value: Any, known: dict[str, int], changes: dict[str, int]) -> None:
        is_own_class = isinstance(value, type) and value.__module__ == "__main__"
        attributes = vars(value) if is_own_class else fields(value)
        if attributes is None:
            number = self.number(value) if not callable(value) else None
            if number is not None and known.get(name) != number:
                known[name] = changes[name] = number
        elif name.count(".") < 2:
            for attribute, part in list(attributes.items())[:20]:
                if not attribute.startswith("__"):
                    self.note(f"{name}.{attribute}", part, known, changes)

    def write(self, frame: types.FrameType, known: dict[str, int], event: dict[str, Any]) -> None:
        code = frame.f_code
        own: dict[str, int] = {}
        shared: dict[str, int] = {}
        if code.co_flags & HAS_OWN_VARIABLES:
            for name, value in frame.f_locals.items():
                if name in code.co_freevars:
                    self.note(name, value, self.shared, shared)
                else:
                    self.note(name, value, known, own)
        for name in self.global_names:
            if name in frame.f_globals:
                self.note(name, frame.f_globals[name], self.shared, shared)
        line = (frame.f_lineno or code.co_firstlineno) + self.files[code.co_filename]
        event.update(line=line, own=own, shared=shared, new=self.new_values)
        self.out.write(json.dumps(event) + "\n")
        self.new_values = []
        self.events += 1
        is_late = self.events % 256 == 0 and time.process_time() > self.deadline
        if self.events >= self.most_events or self.depth > MOST_CALLS_DEEP or is_late:
            self.out.write('{"is": "cut"}\n')
            self.stop()

    def __call__(self, frame: types.FrameType, _kind: str, _argument: Any) -> Any:
        code = frame.f_code
        is_class_body = not code.co_flags & HAS_OWN_VARIABLES and code.co_name != "<module>"
        if code.co_filename not in self.files or code.co_name in COMPREHENSIONS or is_class_body:
            return None
        self.depth += 1
        if frame.f_trace is not None:
            return frame.f_trace(frame, "resume", None)
        if code not in self.seen:
            self.seen.add(code)
            self.global_names.update((name, None) for name in code.co_names if name[:2] != "__")
        caller = frame.f_back
        while caller is not None and caller.f_code.co_name in COMPREHENSIONS:
            caller = caller.f_back
        if caller is not None:
            self.callers.add(caller.f_code)
        is_brief = self.events > EVENTS_IN_FULL and code in self.seen and code not in self.callers
        frame.f_trace_lines = not is_brief
        return self.follow(frame)

    def follow(self, frame: types.FrameType) -> Any:
        number = self.frames
        self.frames += 1
        known: dict[str, int] = {}
        code = frame.f_code

        def hook(frame: types.FrameType, kind: str, argument: Any) -> Any:
            event: dict[str, Any] = {"is": kind, "frame": number}
            if kind == "return":
                self.depth -= 1
                event["gives"] = self.number(argument)
                is_yield = opcode.opname[code.co_code[frame.f_lasti]] == "YIELD_VALUE"
                if code.co_flags & GENERATOR and (argument is not None or is_yield):
                    event["is"] = "yield"
            elif kind == "exception":
                if issubclass(argument[0], (StopIteration, GeneratorExit, SystemExit)):
                    return hook
                event["name"] = argument[0].__name__
            self.write(frame, known, event)
            return hook

        self.write(frame, known, {"is": "call", "frame": number, "name": code.co_name})
        return hook


def main() -> None:
    record, source, most_events, most_seconds, *sys.argv = sys.argv[1:]
    script = sys.argv[0]
    sys.path[0] = os.path.dirname(os.path.abspath(script))
    # The program gets a main module of its own, and this one stays alive beside it.
    sys.modules["recorder"] = sys.modules["__main__"]
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    program.__file__ = script

    with open(record, "w", encoding="utf-8") as out:

        def stop() -> None:
            out.flush()
            os._exit(0)

        with open(script, "rb") as file:
            code = compile(file.read(), script, "exec", dont_inherit=True)
        files = {source: 0}
        sys.settrace(Recorder(out, files, int(most_events), float(most_seconds), stop))
        try:
            exec(code, vars(program))  # noqa: S102 (running it is the job)
        finally:
            sys.settrace(None)
            out.write('{"is": "end"}\n')


if __name__ == "__main__":
    main()
