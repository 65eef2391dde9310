// The USB serial console, with a host that is always listening.

import { USBCDC } from 'rp2040js';

export class Console {
  constructor(pico) {
    this.cdc = new USBCDC(pico.mcu.usbCtrl);
    this.typed = [];
    this.cdc.onSerialData = (data) => pico.wires.printed(Buffer.from(data).toString('hex'));
    this.feeder = pico.clock.createAlarm(() => this.feed());
  }

  type(data) {
    for (const byte of data) this.typed.push(byte);
    this.feed();
  }

  // The host's own queue is short, and drops what does not fit.
  feed() {
    const { cdc, typed } = this;
    if (cdc.initialized) {
      const room = cdc.txFIFO.size - cdc.txFIFO.itemCount;
      for (const byte of typed.splice(0, room)) cdc.sendSerialByte(byte);
    }
    if (typed.length) this.feeder.schedule(1_000_000);
  }
}
