import { wiredReport } from './firmware/tasmota-bodies.ts';
import { type Moment, rounded, valueOf } from './moment.ts';
import { climate, measured } from './scenarios/quantities.ts';

/** For benchmarks: one `SENSOR` body with exactly five readings, from an AM2301 and a BMP280. */
export function fiveReadingPayload(moment: Moment): string {
  const temperature = valueOf(moment, { around: 22, swing: 1.5, minutes: 31, inIncident: 10 });
  const sensors = {
    AM2301: climate(temperature, valueOf(moment, { around: 48, swing: 4, minutes: 43 })),
    BMP280: {
      Temperature: rounded(temperature + 0.4, 1),
      Pressure: measured(moment, 1, { around: 1013, swing: 6, minutes: 719 }),
    },
  };
  return JSON.stringify(wiredReport(moment.at, sensors));
}
