import type { ReportDocument } from '@valvur/contracts';
import { alarmReport } from './alarms.ts';
import { barReport } from './bar.ts';
import type { ReportBody } from './blocks.ts';
import { coldChainReport } from './cold-chain.ts';
import { energyReport } from './energy.ts';
import type { ReportInputs } from './inputs.ts';
import { lineReport } from './line.ts';
import { pieReport } from './pie.ts';
import { NOTES, WORDS } from './words.ts';

export async function composeReport(
  inputs: ReportInputs,
  companyName: string,
  madeAt: Date,
): Promise<ReportDocument> {
  const { report, language, timeZone, period } = inputs;
  const { sections, notes } = await bodyOf(inputs);
  const typeName = WORDS[report.type === 'alarms' ? 'alarmReport' : report.type][language];
  return {
    title: report.name,
    subtitle: companyName ? `${typeName} · ${companyName}` : typeName,
    language,
    timeZone,
    from: new Date(period.from).toISOString(),
    to: new Date(period.to).toISOString(),
    madeAt: madeAt.toISOString(),
    sections,
    notes: notes.map((note) => NOTES[note][language]),
  };
}

async function bodyOf(inputs: ReportInputs): Promise<ReportBody> {
  const { type, range } = inputs.report;
  const [first] = inputs.series;
  if (type === 'alarms') return alarmReport(inputs);
  if (!first) return { sections: [], notes: ['noSensors'] };
  switch (type) {
    case 'line':
      return lineReport(inputs);
    case 'bar':
      return barReport(inputs);
    case 'pie':
      return pieReport(inputs, first.kind);
    case 'energy':
      return energyReport(inputs);
    case 'cold_chain':
      if (!range) throw new Error('A cold chain report was saved without its range');
      return coldChainReport(inputs, range);
  }
}
