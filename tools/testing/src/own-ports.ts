// Test files run side by side. Each worker, with the stacks that it starts, picks from ports of its own.
const PORTS_EACH = 5_000;
const first = 12_000 + (Number(process.env.VITEST_POOL_ID ?? 0) % 4) * PORTS_EACH;
process.env.VALVUR_PORTS = `${first}-${first + PORTS_EACH}`;
