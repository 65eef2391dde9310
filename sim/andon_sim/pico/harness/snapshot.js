// Remembers an object graph and the chip's memory, to put both back as they were.

import { bytes, flash, processor, ram } from './memory.js';

const memory = [flash, ram, processor].map((live) => ({ live, saved: new Uint8Array(live.length) }));

/** Returns the function that restores `root`, and all that it leads to, in place. */
export function snapshot(root) {
  const fields = new Map();
  const arrays = [];

  function visit(object) {
    if (typeof object !== 'object' || object === null || fields.has(object)) return;
    if (ArrayBuffer.isView(object)) {
      if (object.buffer !== bytes.buffer && object.slice) arrays.push([object, object.slice()]);
      return;
    }
    const copy = Array.isArray(object) ? [...object] : { ...object };
    fields.set(object, copy);
    Object.values(copy).forEach(visit);
  }

  visit(root);
  for (const { live, saved } of memory) saved.set(live);

  return () => {
    for (const { live, saved } of memory) live.set(saved);
    for (const [array, copy] of arrays) array.set(copy);
    for (const [object, copy] of fields) {
      if (Array.isArray(object)) object.length = copy.length;
      Object.assign(object, copy);
    }
  };
}
