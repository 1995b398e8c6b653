import { once } from 'node:events';
import type { Stack } from '@valvur/testing';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

/** Opens the realtime websocket, sends the messages, and keeps what comes back. */
export async function watch(stack: Stack, ...messages: object[]) {
  const socket = new WebSocket(`${stack.info.url.replace('http', 'ws')}/realtime/v1`);
  onTestFinished(() => socket.terminate());
  const received: Record<string, unknown>[] = [];
  socket.on('message', (data: Buffer) => received.push(JSON.parse(data.toString())));
  const closed = once(socket, 'close');
  await once(socket, 'open');

  /** The pong comes after everything that was sent or due before it. */
  async function settle() {
    const pongs = () => received.filter(({ type }) => type === 'pong').length;
    const before = pongs();
    socket.send('{"type":"ping"}');
    await expect.poll(pongs).toBe(before + 1);
  }
  for (const message of messages) socket.send(JSON.stringify(message));
  return { socket, received, closed, settle };
}
