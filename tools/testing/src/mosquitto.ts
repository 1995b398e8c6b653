import { join } from 'node:path';
import { type DebianBundle, isDebian, programsOnPath, unpackBundle, UserError } from '@valvur/servers';

const MOSQUITTO: DebianBundle = {
  name: 'mosquitto',
  title: "Mosquitto's MQTT clients",
  packages: ['mosquitto-clients'],
  programs: ['usr/bin/mosquitto_pub', 'usr/bin/mosquitto_sub'],
};

/** The path of `mosquitto_pub`: the one on PATH, or Debian's, which is fetched the first time. */
export async function mosquittoPub(): Promise<string> {
  const [program] = programsOnPath('mosquitto_pub');
  if (program !== undefined) return program;
  if (await isDebian()) return join(await unpackBundle(MOSQUITTO), 'usr/bin/mosquitto_pub');
  throw new UserError("The tests need mosquitto_pub. Install Mosquitto's clients on PATH.");
}
