const ZONES = [
  'Pacific/Honolulu',
  'America/Phoenix',
  'America/Bogota',
  'America/Sao_Paulo',
  'Africa/Accra',
  'Europe/Istanbul',
  'Asia/Dhaka',
  'Asia/Tokyo',
  'Pacific/Noumea',
];

/** A time zone whose clock is now within two hours of `hour`, so that a journey can be run at any time. */
export function zoneWhereItIs(hour: number): string {
  function hoursOff(timeZone: string): number {
    const now = new Date().toLocaleTimeString('en-GB', { timeZone, hour: 'numeric', hourCycle: 'h23' });
    const difference = Math.abs(Number(now) - hour);
    return Math.min(difference, 24 - difference);
  }
  return ZONES.toSorted((one, other) => hoursOff(one) - hoursOff(other))[0]!;
}
