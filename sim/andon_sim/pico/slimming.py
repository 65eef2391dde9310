"""A module's source as the Pico's compiler should see it: the same, but lighter on the heap.

Every name that a module binds costs some 30 bytes for as long as the board is on. Lines keep their
numbers.
"""

import ast

# MicroPython's compiler knows the names of viper code by their spelling.
_FOR_THE_DESKTOP = ("TYPE_CHECKING = False", "from andon.advice.viper import ")


def slim(source: str) -> str:
    """Without what only the desktop needs, and with private whole numbers as `const`."""
    try:
        module = ast.parse(source)
    except SyntaxError:
        return source  # the compiler will say what is wrong
    names = [node for node in ast.walk(module) if isinstance(node, ast.Name)]
    lines = source.split("\n")
    for statement in module.body:
        line = statement.lineno - 1
        if lines[line].startswith(_FOR_THE_DESKTOP) and statement.end_lineno == statement.lineno:
            lines[line] = ""
        elif isinstance(statement, ast.If):
            lines[line] = lines[line].replace("TYPE_CHECKING", "False")
        elif isinstance(statement, ast.ClassDef):
            for method in filter(_is_abstract, statement.body):
                first, end = method.lineno - 1, method.end_lineno or 0
                lines[first:end] = ["    pass"] + [""] * (end - first - 1)
        elif numbers := _private_numbers(statement, names):
            lines[line] = "; ".join(f"{name} = const({value})" for name, value in numbers.items())
    return "\n".join(lines)


def _is_abstract(member: ast.stmt) -> bool:
    """A method that only says what subclasses must define."""
    if not isinstance(member, ast.FunctionDef) or member.decorator_list:
        return False
    code = member.body[bool(ast.get_docstring(member)) :]
    return list(map(ast.unparse, code)) == ["raise NotImplementedError"]


def _private_numbers(statement: ast.stmt, names: list[ast.Name]) -> dict[str, int]:
    """Those that it binds, if it does nothing else, and the module only reads them afterwards."""
    if not isinstance(statement, ast.Assign) or statement.lineno != statement.end_lineno:
        return {}
    target, *others = statement.targets
    targets = target.elts if isinstance(target, ast.Tuple) else [target]
    try:
        value = ast.literal_eval(statement.value)
    except ValueError:
        return {}
    values = value if isinstance(statement.value, ast.Tuple) else (value,)
    if len(values) != len(targets):
        return {}
    numbers = {
        name.id: number
        for name, number in zip(targets, values, strict=True)
        if isinstance(name, ast.Name) and name.id.startswith("_") and type(number) is int
    }
    uses = [name for name in names if name.id in numbers and name not in targets]
    steady = all(isinstance(use.ctx, ast.Load) and use.lineno > statement.lineno for use in uses)
    return numbers if steady and not others and len(numbers) == len(targets) else {}
