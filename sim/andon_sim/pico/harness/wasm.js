// Just enough of WebAssembly's binary format. Code is a nested array of bytes; all values are i32.

function unsigned(n) {
  return n < 0x80 ? [n] : [(n & 0x7f) | 0x80, unsigned(n >>> 7)];
}

function signed(n) {
  return n >= -64 && n < 64 ? [n & 0x7f] : [(n & 0x7f) | 0x80, signed(n >> 7)];
}

// Wherever code for a value is wanted, a number stands for that constant.
const value = (code) => (typeof code === 'number' ? [0x41, signed(code | 0)] : code);
const operator = (opcode) => (...operands) => [operands.map(value), opcode];

export const [isZero, equal, differ, less] = [0x45, 0x46, 0x47, 0x48].map(operator);
export const [plus, minus, times] = [0x6a, 0x6b, 0x6c].map(operator);
export const [and, or, xor, left, rightSigned, right] = [0x71, 0x72, 0x73, 0x74, 0x75, 0x76].map(operator);
export const give = operator(0x0f); // return

const loader = (opcode) => (at, offset = 0) => [value(at), opcode, 0, unsigned(offset)];
const storer = (opcode) => (at, what, offset = 0) => [value(at), value(what), opcode, 0, unsigned(offset)];
export const [load, loadSigned8, load8, loadSigned16, load16] = [0x28, 0x2c, 0x2d, 0x2e, 0x2f].map(loader);
export const [store, store8, store16] = [0x36, 0x3a, 0x3b].map(storer);

export const local = (index) => [0x20, index];
export const assign = (variable, what) => [value(what), 0x21, variable[1]];
export const when = (condition, ...body) => [condition, 0x04, 0x40, body, 0x0b];
export const loop = (...body) => [0x03, 0x40, body, 0x0b];
export const again = (depth) => [0x0c, depth]; // to the loop that is so many blocks out
export const callNumbered = (number, argument) => [argument, number, 0x11, 0, 0];

const I32 = 0x7f, FUNCTION = 0x60, FUNCTION_REFERENCE = 0x70, UNREACHABLE = 0x00, END = 0x0b;
const name = (text) => [text.length, ...Buffer.from(text)];

function flatten(code, out = []) {
  for (let index = 0; index < code.length; index++) {
    if (typeof code[index] === 'number') out.push(code[index]);
    else flatten(code[index], out);
  }
  return out;
}

function sized(...content) {
  const flat = flatten(content);
  return [unsigned(flat.length), flat];
}

/** A function from one value to one, with `locals` more variables, a memory and a table. */
export function compile(body, locals, env) {
  const imports = [
    [name('env'), name('memory'), 2, 0, 0],
    [name('env'), name('table'), 1, FUNCTION_REFERENCE, 0, 0],
  ];
  const binary = flatten([
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    [1, sized(1, FUNCTION, 1, I32, 1, I32)],
    [2, env.table ? sized(2, imports) : sized(1, imports[0])],
    [3, sized(1, 0)],
    [7, sized(1, name('run'), 0, 0)],
    [10, sized(1, sized(1, locals, I32, body, UNREACHABLE, END))],
  ]);
  return new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(binary)), { env }).exports.run;
}
