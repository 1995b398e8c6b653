import { PARTITION_COUNT } from '@valvur/contracts';

/** The partition that NATS's `partition()` transform gives a key: its 32-bit FNV-1a hash, modulo the count. */
export function partitionOf(key: string): number {
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(key)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0) % PARTITION_COUNT;
}

/** A key that lands in the partition, so that its ticks queue behind its gateways' messages. */
export function tickKeyOf(partition: number): string {
  for (let candidate = 0; ; candidate++) {
    if (partitionOf(`t${candidate}`) === partition) return `t${candidate}`;
  }
}
