/** Takes each gateway's first sensor before anyone's second, so that one busy gateway cannot fill a widget. */
export function spreadOverGateways<Item extends { gatewayId: string }>(
  sensors: readonly Item[],
  count: number,
): Item[] {
  const taken = new Map<string, number>();
  return sensors
    .map((sensor) => {
      const turn = taken.get(sensor.gatewayId) ?? 0;
      taken.set(sensor.gatewayId, turn + 1);
      return { sensor, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .slice(0, count)
    .map(({ sensor }) => sensor);
}
