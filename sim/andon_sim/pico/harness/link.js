// The pipe to Python: one JSON array a line, each way. The emulated clock stands still meanwhile.

import { readSync, writeSync } from 'node:fs';

const chunk = Buffer.alloc(1 << 16);
let unread = '';
let unsent = '';

/** Queues a message that needs no answer. It leaves with the next one that does. */
export function tell(...message) {
  unsent += JSON.stringify(message) + '\n';
}

export function ask(...message) {
  tell(...message);
  const data = Buffer.from(unsent);
  unsent = '';
  for (let sent = 0; sent < data.length; ) sent += writeSync(1, data, sent);
  return receive();
}

function receive() {
  let end;
  while ((end = unread.indexOf('\n')) < 0) {
    const length = readSync(0, chunk);
    if (length === 0) process.exit(0);
    unread += chunk.latin1Slice(0, length);
  }
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return JSON.parse(line);
}
