// ROM, flash and RAM in one buffer, so that an address becomes an index with two masks.

const BANK = 0x200000;
export const FLASH_START = 0x10000000;

export const bytes = new Uint8Array(4 * BANK);
export const halves = new Uint16Array(bytes.buffer);
export const words = new Int32Array(bytes.buffer);

export const rom = new Uint32Array(bytes.buffer, 0, 4096);
export const flash = bytes.subarray(BANK, 2 * BANK);
export const ram = bytes.subarray(2 * BANK, 2 * BANK + 264 * 1024);

export const isMemory = (address) => (address & 0xcfe00000) === 0;
export const isRam = (address) => address >>> 19 === 0x400;
export const indexOf = (address) => ((address >>> 7) & 0x600000) | (address & 0x1fffff);

export const wordAt = (address) => words[indexOf(address) >> 2];
export const halfAt = (address) => halves[indexOf(address) >> 1];
export const bytesAt = (address, length) =>
  Buffer.from(bytes.buffer, indexOf(address), length);

export function setWordAt(address, value) {
  words[indexOf(address) >> 2] = value;
}

/** Makes an rp2040js chip use this memory in place of its own. */
export function shareMemory(mcu) {
  const view = (array) => new DataView(array.buffer, array.byteOffset, array.byteLength);
  Object.assign(mcu, { bootrom: rom, sram: ram, sramView: view(ram) });
  Object.assign(mcu, { flash, flash16: null, flashView: view(flash) });
}
