// A fast path for the Thumb instructions that touch only registers and memory.
//
// rp2040js finds each instruction by a long chain of tests. This runs the common ones from a
// switch, at the same cost in cycles, and stops before any other so that rp2040js executes it.

import * as memory from './memory.js';

// Local constants, unlike imports, are folded into the compiled loop.
const { bytes, halves, words, indexOf, isMemory, isRam } = memory;

const SP = 13, LR = 14, PC = 15;
const r = new Int32Array(16);
export const registers = new Uint32Array(r.buffer);

// N, Z and V are kept as the values that they describe: negative, zero and negative when set.
const N = 0, Z = 1, C = 2, V = 3;
const flags = new Int32Array(4);

// r0 to r3 at the latest call through a pointer, outside interrupt handlers.
export const callArguments = new Int32Array(4);

const DECLINED = 0; // in place of a count of cycles

function logical(result) {
  flags[N] = flags[Z] = result;
  return result;
}

function add(a, b, carry) {
  const sum = (a + b + carry) | 0;
  flags[N] = flags[Z] = sum;
  flags[C] = ((a & b) | ((a | b) & ~sum)) >>> 31;
  flags[V] = (a ^ sum) & (b ^ sum);
  return sum;
}

// Shifts by 1 to 31.
function shiftLeft(value, by) {
  flags[C] = (value >>> (32 - by)) & 1;
  return logical(value << by);
}

function shiftRight(value, by, signed) {
  flags[C] = (value >> (by - 1)) & 1;
  return logical(signed ? value >> by : (value >>> by) | 0);
}

function holds(condition) {
  switch (condition >> 1) {
    case 0: return flags[Z] === 0;
    case 1: return flags[C] !== 0;
    case 2: return flags[N] < 0;
    case 3: return flags[V] < 0;
    case 4: return flags[C] !== 0 && flags[Z] !== 0;
    case 5: return (flags[N] ^ flags[V]) >= 0;
    default: return (flags[N] ^ flags[V]) >= 0 && flags[Z] !== 0;
  }
}

function arithmetic(op) {
  const d = op & 7, a = r[d], b = r[(op >> 3) & 7];
  const operation = (op >> 6) & 15;
  if (operation >= 2 && operation <= 4 && (b < 1 || b > 31)) return DECLINED;
  switch (operation) {
    case 0: r[d] = logical(a & b); break;
    case 1: r[d] = logical(a ^ b); break;
    case 2: r[d] = shiftLeft(a, b); break;
    case 3: r[d] = shiftRight(a, b, false); break;
    case 4: r[d] = shiftRight(a, b, true); break;
    case 5: r[d] = add(a, b, flags[C]); break;
    case 6: r[d] = add(a, ~b, flags[C]); break;
    case 7: return DECLINED; // ROR
    case 8: logical(a & b); break;
    case 9: r[d] = add(0, ~b, 1); break;
    case 10: add(a, ~b, 1); break;
    case 11: add(a, b, 0); break;
    case 12: r[d] = logical(a | b); break;
    case 13: r[d] = logical(Math.imul(a, b)); break;
    case 14: r[d] = logical(a & ~b); break;
    default: r[d] = logical(~b);
  }
  return 1;
}

// The kinds of transfer, in the order of their encoding.
const STR = 0, STRH = 1, STRB = 2, LDRSB = 3, LDR = 4, LDRH = 5, LDRB = 6;
const ALIGNMENT = new Uint8Array([3, 1, 0, 0, 3, 1, 0, 1]);

function transfer(kind, t, address, sio) {
  if (address & ALIGNMENT[kind]) throw new HardFault(address);
  if (kind <= STRB ? !isRam(address) : !isMemory(address)) return divide(kind, t, address, sio);
  const at = indexOf(address);
  switch (kind) {
    case STR: words[at >> 2] = r[t]; break;
    case STRH: halves[at >> 1] = r[t]; break;
    case STRB: bytes[at] = r[t]; break;
    case LDRSB: r[t] = (bytes[at] << 24) >> 24; break;
    case LDR: r[t] = words[at >> 2]; break;
    case LDRH: r[t] = halves[at >> 1]; break;
    case LDRB: r[t] = bytes[at]; break;
    default: r[t] = (halves[at >> 1] << 16) >> 16;
  }
  return 2;
}

// The divider and the spin locks are busy peripherals that know nothing of time.
function divide(kind, t, address, sio) {
  const offset = address ^ 0xd0000000;
  if (offset < 0x60 || offset >= 0x180) return DECLINED;
  if (kind === LDR) r[t] = sio.readUint32(offset);
  else if (kind === STR) sio.writeUint32(offset, registers[t]);
  else return DECLINED;
  return 1;
}

// These two return how many registers they moved.
function storeMany(list, address) {
  const first = indexOf(address) >> 2;
  let at = first;
  for (let rest = list; rest; rest &= rest - 1) words[at++] = r[31 - Math.clz32(rest & -rest)];
  return at - first;
}

function loadMany(list, address) {
  const first = indexOf(address) >> 2;
  let at = first;
  for (let rest = list; rest; rest &= rest - 1) r[31 - Math.clz32(rest & -rest)] = words[at++];
  return at - first;
}

const BITS_SET = Uint8Array.from({ length: 512 }, (_, n) => n.toString(2).split('1').length - 1);

/** The Cortex-M0+ has no unaligned access, though rp2040js allows it. */
export class HardFault extends Error {
  constructor(address) {
    super(`HardFault: unaligned access to 0x${(address >>> 0).toString(16)}`);
  }
}

/**
 * Executes instructions until `budget` cycles are spent or one is declined, and returns the
 * cycles spent. A `tracer` is told of calls and returns.
 */
export function runFast(core, sio, budget, tracer) {
  flags[N] = core.N ? -1 : 0;
  flags[Z] = core.Z ? 0 : 1;
  flags[C] = core.C ? 1 : 0;
  flags[V] = core.V ? -1 : 0;
  const inHandler = core.IPSR !== 0;
  let pc = r[PC] & ~1;
  let spent = 0;

  while (spent < budget) {
    const op = halves[indexOf(pc) >> 1];
    const d = op & 7, n = (op >> 3) & 7, high = (op >> 8) & 7, imm5 = (op >> 6) & 31;
    let next = (pc + 2) | 0;
    let cycles = 1;
    let kind = -1, t = d, address = 0; // a load or store, if `kind` is set

    switch (op >> 11) {
      case 0: r[d] = imm5 ? shiftLeft(r[n], imm5) : logical(r[n]); break;
      case 1:
      case 2:
        if (imm5) r[d] = shiftRight(r[n], imm5, op >= 0x1000);
        else cycles = DECLINED;
        break;
      case 3: { // ADDS and SUBS with three operands
        const operand = op & 0x400 ? imm5 & 7 : r[imm5 & 7];
        const subtract = (op >> 9) & 1;
        r[d] = add(r[n], operand ^ -subtract, subtract);
        break;
      }
      case 4: r[high] = logical(op & 255); break;
      case 5: add(r[high], ~(op & 255), 1); break;
      case 6: r[high] = add(r[high], op & 255, 0); break;
      case 7: r[high] = add(r[high], ~(op & 255), 1); break;
      case 8: {
        if (high < 4) {
          cycles = arithmetic(op);
          break;
        }
        const m = (op >> 3) & 15, wide = d | ((op >> 4) & 8);
        if (m === PC) cycles = DECLINED;
        else if (high === 7) { // BX and BLX; a return from an exception is declined
          cycles = r[m] < 0 ? DECLINED : 2;
          next = r[m] & ~1;
          if (op & 0x80 && cycles) {
            r[LR] = pc + 3;
            if (!inHandler) for (let i = 0; i < 4; i++) callArguments[i] = r[i];
            if (tracer) tracer.called(next, r[0], r[SP], spent);
          }
        } else if (high === 6 && wide === PC) {
          next = r[m] & ~1;
          cycles = 2;
        } else if (wide === PC || wide === SP) cycles = DECLINED;
        else if (high === 4) r[wide] += r[m];
        else if (high === 5) add(r[wide], ~r[m], 1);
        else r[wide] = r[m];
        break;
      }
      case 9: kind = LDR; t = high; address = (((pc + 4) & ~3) + ((op & 255) << 2)) | 0; break;
      case 10:
      case 11: kind = (op >> 9) & 7; address = (r[n] + r[imm5 & 7]) | 0; break;
      case 12: kind = STR; address = (r[n] + (imm5 << 2)) | 0; break;
      case 13: kind = LDR; address = (r[n] + (imm5 << 2)) | 0; break;
      case 14: kind = STRB; address = (r[n] + imm5) | 0; break;
      case 15: kind = LDRB; address = (r[n] + imm5) | 0; break;
      case 16: kind = STRH; address = (r[n] + (imm5 << 1)) | 0; break;
      case 17: kind = LDRH; address = (r[n] + (imm5 << 1)) | 0; break;
      case 18: kind = STR; t = high; address = (r[SP] + ((op & 255) << 2)) | 0; break;
      case 19: kind = LDR; t = high; address = (r[SP] + ((op & 255) << 2)) | 0; break;
      case 20: r[high] = ((pc + 4) & ~3) + ((op & 255) << 2); break;
      case 21: r[high] = r[SP] + ((op & 255) << 2); break;
      case 22:
        if (high === 0) r[SP] += op & 0x80 ? -((op & 127) << 2) : (op & 127) << 2;
        else if (high === 2) { // SXTH, SXTB, UXTH and UXTB
          const unused = op & 0x40 ? 24 : 16;
          r[d] = op & 0x80 ? (r[n] << unused) >>> unused : (r[n] << unused) >> unused;
        } else if (high >> 1 === 2) { // PUSH
          r[SP] -= BITS_SET[op & 511] << 2;
          storeMany((op & 255) | ((op & 256) << 6), r[SP]);
          cycles += BITS_SET[op & 255];
        } else cycles = DECLINED;
        break;
      case 23: // POP; in a handler it may return from the exception
        if (high >> 1 !== 2 || (op & 256 && inHandler)) {
          cycles = DECLINED;
          break;
        }
        r[SP] += loadMany((op & 255) | ((op & 256) << 7), r[SP]) << 2;
        cycles += BITS_SET[op & 255];
        if (op & 256) {
          next = r[PC] & ~1;
          cycles += 2;
          if (tracer) tracer.returned(r[SP], spent);
        }
        break;
      case 24:
      case 25: { // STMIA and LDMIA
        const base = r[high], list = op & 255;
        if (!isRam(base) || base & 3) {
          cycles = DECLINED;
          break;
        }
        const count = op & 0x800 ? loadMany(list, base) : storeMany(list, base);
        if (!(list & (1 << high))) r[high] = base + (count << 2);
        cycles += count;
        break;
      }
      case 26:
      case 27: {
        const condition = (op >> 8) & 15;
        if (condition >= 14) cycles = DECLINED;
        else if (holds(condition) === ((condition & 1) === 0)) {
          next = (pc + 4 + ((op << 24) >> 23)) | 0;
          cycles = 2;
        }
        break;
      }
      case 28: next = (pc + 4 + ((op << 21) >> 20)) | 0; cycles = 2; break;
      case 30: { // BL, within 4 MB
        const low = halves[indexOf(next) >> 1];
        if (low < 0xf800) {
          cycles = DECLINED;
          break;
        }
        r[LR] = pc + 5;
        next = (pc + 4 + ((op << 21) >> 9) + ((low & 0x7ff) << 1)) | 0;
        cycles = 3;
        if (tracer) tracer.called(next, 0, r[SP], spent);
        break;
      }
      default: cycles = DECLINED;
    }

    if (kind >= 0) cycles = transfer(kind, t, address, sio);
    if (cycles === DECLINED) break;
    spent = (spent + cycles) | 0;
    pc = next;
  }

  r[PC] = pc;
  core.N = flags[N] < 0;
  core.Z = flags[Z] === 0;
  core.C = flags[C] !== 0;
  core.V = flags[V] < 0;
  return spent;
}
