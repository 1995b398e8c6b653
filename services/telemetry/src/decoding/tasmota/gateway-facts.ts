import { isIP } from 'node:net';
import type { Decoded } from '../decoded.ts';
import { noteCount, noteText } from '../facts.ts';
import { isObject, type JsonObject } from '../json.ts';

const UPTIME = /^(\d+)[T ](\d\d):(\d\d):(\d\d)$/;
const UNSET_ADDRESSES = new Set(['0.0.0.0', '::']);
const WEAKEST_SIGNAL_DBM = -150;

const WEB_SERVER_MODES = new Map<unknown, string>([
  [0, 'Off'],
  [1, 'User'],
  [2, 'Admin'],
]);

export function noteFirmware(body: JsonObject, into: Decoded): void {
  noteText('module', body['Module'], into);
  noteText('version', body['Version'], into);
}

export function noteBoot(body: JsonObject, into: Decoded): void {
  // After a crash the reason comes with a stack dump.
  const reason = body['RestartReason'];
  noteText('restartReason', isObject(reason) ? reason['Reason'] : reason, into);
  noteCount('bootCount', body['BootCount'], into);
  noteCount('uptimeSeconds', uptimeSecondsOf(body), into);
}

export function noteNetwork(body: JsonObject, into: Decoded): void {
  noteText('webServerMode', body['WebServerMode'] ?? WEB_SERVER_MODES.get(body['Webserver']), into);

  // Both links are described, even the one that is not in use.
  const ethernet = body['Ethernet'];
  const isWired = isObject(ethernet) && !addressOf(body['IPAddress']) && addressOf(ethernet['IPAddress']);
  const link = isWired ? ethernet : body;
  noteText('hostname', link['Hostname'], into);
  noteText('ip', addressOf(link['IPAddress']), into);
  noteText('ip6Global', addressOf(link['IP6Global']), into);
  noteText('ip6Local', addressOf(link['IP6Local']), into);
}

export function noteState(body: JsonObject, into: Decoded): void {
  noteCount('uptimeSeconds', uptimeSecondsOf(body), into);

  const wifi = body['Wifi'];
  if (!isObject(wifi)) return;
  noteText('ssid', wifi['SSId'] ?? wifi['SSID'], into);
  // Its neighbour `RSSI` is a percentage, despite the name.
  const signal = wifi['Signal'];
  if (typeof signal === 'number' && signal < 0 && signal >= WEAKEST_SIGNAL_DBM) {
    into.facts.signalDbm = Math.floor(signal);
  }
}

function uptimeSecondsOf({ UptimeSec: exact, Uptime: uptime }: JsonObject): number | undefined {
  if (typeof exact === 'number') return exact;
  // The oldest firmware counts hours.
  if (typeof uptime === 'number') return uptime * 3600;

  const parts = typeof uptime === 'string' ? UPTIME.exec(uptime) : null;
  if (!parts) return undefined;
  const [, days, hours, minutes, seconds] = parts;
  return ((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 60 + Number(seconds);
}

/** Without its zone (`%st1`), which means something only inside the gateway. */
function addressOf(raw: unknown): string | undefined {
  const [address = ''] = typeof raw === 'string' ? raw.split('%', 1) : [];
  return isIP(address) && !UNSET_ADDRESSES.has(address) ? address : undefined;
}
