// The I2C and SPI controllers, which hand each transfer to the chips in one piece.
//
// A controller sees a transfer a byte at a time, and cannot tell its length. MicroPython starts
// each one by a call through a pointer, so the length and the buffer are that call's arguments.

import { BasePeripheral } from 'rp2040js';
import { bytesAt, callArguments } from './memory.js';

const TAR = 0x04, DATA_CMD = 0x10, FS_SCL_HCNT = 0x1c, FS_SCL_LCNT = 0x20, RAW_INTR_STAT = 0x34;
const CLR_TX_ABRT = 0x54, RXFLR = 0x78, TX_ABRT_SOURCE = 0x80;
const READ = 1 << 8, STOP = 1 << 9;
const TX_EMPTY = 1 << 4, TX_ABRT = 1 << 6, STOP_DET = 1 << 9;
const ADDRESS_REFUSED = 1 << 0;

// The controller lengthens each clock by a few cycles, and waits for the line to rise.
const I2C_SLOWDOWN = 0.9;

function unknownCaller(bus) {
  return new Error(`${bus} was driven by something other than MicroPython's machine.${bus}`);
}

export class I2C extends BasePeripheral {
  constructor(pico, bus) {
    super(pico.mcu, `I2C${bus}`);
    Object.assign(this, { pico, bus, high: 0, low: 0, clockNanos: 0 });
    Object.assign(this, { address: 0, length: 0, buffer: 0, done: 0, began: 0, stop: false });
    Object.assign(this, { reply: '', written: '', received: null, abort: 0, stuck: false });
    this.ended = pico.clock.createAlarm(() => {
      pico.wires.i2cEnd(bus, this.written, this.stop, pico.clock.nanos - this.began);
    });
  }

  readUint32(offset) {
    switch (offset) {
      case RAW_INTR_STAT:
        if (!this.stuck) return TX_EMPTY | STOP_DET | (this.abort ? TX_ABRT : 0);
        this.spend(9); // towards the caller's time-out
        return 0;
      case TX_ABRT_SOURCE: return this.abort;
      case CLR_TX_ABRT: return (this.abort = 0);
      case RXFLR: return this.received === null ? 0 : 1;
      case DATA_CMD: {
        const byte = this.received;
        this.received = null;
        return byte ?? 0;
      }
      default: return 0;
    }
  }

  writeUint32(offset, value) {
    if (offset === FS_SCL_HCNT) this.high = value;
    else if (offset === FS_SCL_LCNT) this.low = value;
    else if (offset === DATA_CMD) this.transferByte(value);
    else if (offset === TAR) {
      if (callArguments[1] !== value) throw unknownCaller('I2C');
      [this.address, this.length, this.buffer] = callArguments.subarray(1);
      this.done = 0;
      this.received = null;
    }
  }

  transferByte(command) {
    const reading = !!(command & READ);
    if (this.done === 0 && !this.begin(reading)) return;
    if (reading) this.received = parseInt(this.reply.substr(2 * this.done, 2), 16);
    this.done += 1;
    this.spend(9);
    if (this.done === this.length) {
      this.end(reading ? '' : bytesAt(this.buffer, this.length).toString('hex'), command & STOP);
    } else if (command & STOP) throw unknownCaller('I2C');
  }

  // Sends the address, and returns whether a chip answered. A read is answered in full now.
  begin(reading) {
    const { pico } = this;
    this.began = pico.clock.nanos;
    this.clockNanos = Math.round(((this.high + this.low) * 1e9) / pico.mcu.clkSys / I2C_SLOWDOWN);
    this.reply = pico.wires.i2cStart(this.bus, this.address, reading ? this.length : 0);
    this.stuck = this.reply === 'stuck';
    this.spend(10);
    if (this.reply === 'refused') {
      this.abort = ADDRESS_REFUSED;
      this.end('', true);
    }
    return !this.stuck && !this.abort;
  }

  end(written, stop) {
    Object.assign(this, { written, stop: !!stop });
    if (stop) this.spend(1);
    this.ended.schedule(this.pico.busyUntil - this.pico.clock.nanos);
  }

  spend(clocks) {
    this.pico.stall(clocks * this.clockNanos, this.name);
  }
}

/** Connects one of rp2040js's SPI controllers, which also serves transfers by DMA. */
export class SPI {
  constructor(pico, bus) {
    const port = pico.mcu.spi[bus];
    Object.assign(this, { reply: Buffer.alloc(0), done: 0 });
    this.byteSent = pico.clock.createAlarm(() => port.completeTransmit(this.reply[this.done++]));

    port.onTransmit = (byte) => {
      const byteNanos = Math.round(8e9 / port.clockFrequency);
      if (this.done === this.reply.length) {
        const data = bytesAt(callArguments[2], callArguments[1]);
        if (data[0] !== byte) throw unknownCaller('SPI');
        const reply = pico.wires.spi(bus, data.toString('hex'), byteNanos * data.length);
        this.reply = Buffer.from(reply, 'hex');
        this.done = 0;
      }
      this.byteSent.schedule(byteNanos);
    };
  }
}
