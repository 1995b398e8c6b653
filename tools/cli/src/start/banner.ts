import { hostAndPort, type StackInfo } from '@valvur/servers';
import { mqttHostOf } from './addresses.ts';

export function bannerOf(stack: Omit<StackInfo, 'pids'>, dataDir: string): string {
  const { customer, staff } = stack.accounts;
  return `
Valvur is running at ${stack.url}

  Customer  ${customer.email}  ${customer.password}
  Staff     ${staff.email.padEnd(customer.email.length)}  ${staff.password}

  MQTT      ${hostAndPort(mqttHostOf(stack), stack.mqttPort)}${stack.mqttCertificate ? ' (TLS)' : ''}
  Inbox     ${stack.inboxUrl}
  API       ${stack.url}/api/docs
  Data      ${dataDir}

Press Ctrl-C to stop.`;
}
