import type { DisplayState } from '@valvur/contracts';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ApiError } from '../api/api-error.ts';
import type { Socket } from './connection.ts';
import { DisplayClient, type DisplayTransport } from './display-client.ts';

const sensor = (digit: number, kinds = ['Temperature']) => ({
  id: `00000000-0000-4000-8000-00000000000${digit}`,
  name: 'Fridge',
  category: null,
  kinds,
  staleAfterSeconds: 900,
  gatewayOnline: true,
  alarms: [],
});
const STATE: DisplayState = {
  name: 'Pharmacy',
  location: '',
  language: 'en',
  timeZone: 'UTC',
  sound: false,
  alarmsKnown: true,
  sensors: [sensor(1)],
};

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const refusal = (status: number, code: string) => new ApiError({ status, code, title: code });

function start() {
  const sockets: Socket[] = [];
  const sent: unknown[] = [];
  const links: string[] = [];
  const server = { answersPings: true };
  const fetchDisplay = vi
    .fn<DisplayTransport['fetchDisplay']>()
    .mockResolvedValue({ ...STATE, now: '', series: [] });
  const fire = (handler: 'onopen' | 'onmessage' | 'onclose', event = {}) =>
    Reflect.apply(sockets.at(-1)![handler]!, undefined, [event]);
  const receive = (message: object) => fire('onmessage', { data: JSON.stringify(message) });

  function send(text: unknown) {
    sent.push(text);
    if (server.answersPings && text === '{"type":"ping"}') receive({ type: 'pong' });
  }
  function openSocket() {
    sockets.push({ send, close() {}, onopen: null, onmessage: null, onclose: null });
    return sockets.at(-1)!;
  }
  new DisplayClient(
    'secret',
    { openSocket, fetchDisplay },
    { onLink: (link) => links.push(link), onState() {}, onFetched() {}, onReadings() {} },
  ).start();

  function sendState(changes = {}) {
    receive({ type: 'display', state: { ...STATE, ...changes } });
    return pass(0);
  }
  function accept() {
    fire('onopen');
    return sendState();
  }
  const close = (code: number) => fire('onclose', { code });
  return { sockets, sent, server, fetchDisplay, accept, sendState, close, link: () => links.at(-1) };
}

it('sends only its code, and calls a silent connection lost after 25 s', async () => {
  const { sent, server, accept, link } = start();
  await accept();
  expect(sent).toEqual(['{"type":"display","code":"secret"}']);
  server.answersPings = false;
  await pass(24_999);
  expect(link()).toBe('live');
  await pass(1);
  expect(link()).toBe('lost');
});

it('is not live again until it has fetched what it missed', async () => {
  const { accept, close, fetchDisplay, link } = start();
  await accept();
  close(1006);
  await pass(1000);
  fetchDisplay.mockRejectedValueOnce(refusal(503, 'unavailable'));
  await accept();
  expect(link()).toBe('lost');
  await pass(2000);
  expect(link()).toBe('live');
});

it('gives up on a first fetch that hangs', async () => {
  const { accept, fetchDisplay, link } = start();
  fetchDisplay.mockImplementationOnce(
    (_code, signal) => new Promise((_resolve, reject) => signal.addEventListener('abort', reject)),
  );
  await accept();
  await pass(10_000);
  expect(link()).toBe('lost');
});

it('fetches for new sensors or kinds and each minute, and stays live if only the trends fail', async () => {
  const { accept, sendState, fetchDisplay, link } = start();
  await accept();
  await sendState({ name: 'Renamed' });
  expect(fetchDisplay).toHaveBeenCalledTimes(1);
  await sendState({ sensors: [sensor(2)] });
  await sendState({ sensors: [sensor(2, ['Temperature', 'Humidity'])] });
  expect(fetchDisplay).toHaveBeenCalledTimes(3);
  fetchDisplay.mockRejectedValueOnce(refusal(503, 'unavailable'));
  await pass(60_000);
  expect([fetchDisplay.mock.calls.length, link()]).toEqual([4, 'live']);
});

it('stops for good when its code is gone', async () => {
  const { accept, close, sockets, fetchDisplay, link } = start();
  await accept();
  close(4404);
  await pass(600_000);
  expect([link(), sockets.length, fetchDisplay.mock.calls.length]).toEqual(['gone', 1, 1]);
});

it('waits a minute when it is rate-limited', async () => {
  const { close, sockets, link } = start();
  close(4429);
  await pass(59_999);
  expect([link(), sockets.length]).toEqual(['limited', 1]);
  await pass(1);
  expect(sockets).toHaveLength(2);
});

it.each([
  ['limited', refusal(429, 'rate_limited')],
  ['gone', refusal(404, 'screen_not_found')],
  ['lost', ApiError.unexpected(404)],
])('is %s after the fetch fails with %s', async (expected, error) => {
  const { accept, fetchDisplay, link } = start();
  fetchDisplay.mockRejectedValue(error);
  await accept();
  expect(link()).toBe(expected);
});
