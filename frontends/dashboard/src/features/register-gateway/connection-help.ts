import type { RegisteredGateway } from '@valvur/contracts';

const SAMPLE_MESSAGE = JSON.stringify({ Sample: { Temperature: 21.5 } });

/** A command that publishes one sample reading as the gateway. */
export function mosquittoCommand({ code, mqtt }: Pick<RegisteredGateway, 'code' | 'mqtt'>): string {
  const options = {
    '-h': mqtt.host,
    '-p': String(mqtt.port),
    '-i': mqtt.clientId,
    '-u': mqtt.username,
    '-P': mqtt.password,
    '-t': `tele/${code}/SENSOR`,
    '-m': SAMPLE_MESSAGE,
  };
  return ['mosquitto_pub', ...Object.entries(options).flat().map(quoteForShell)].join(' ');
}

function quoteForShell(word: string): string {
  return /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** On a device, such an address would mean the device itself. */
export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);
}
