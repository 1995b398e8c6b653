import { Injectable } from '@nestjs/common';
import {
  forEachLanguage,
  type LetterFile,
  type LetterWording,
  MAX_LETTER_FILE_BYTES,
  type ReportDocument,
  type ReportSchedule,
  SendLetter,
  type Words,
  words,
} from '@valvur/contracts';
import { CommandOutbox, Database } from '@valvur/kit';
import { daysOf } from '../files/period-words.ts';
import { ReportFiles } from '../files/report-files.ts';
import { WORDS } from '../sections/words.ts';
import type { ClaimedRun } from './claims.ts';

const OPEN = words('Open the report', 'Raporu aç');
const ATTACHED = words('Your report is attached.', 'Raporunuz ektedir.');
const TOO_LARGE = words(
  'Your report is ready. What was too large to attach can be downloaded in the panel.',
  'Raporunuz hazır. Eklenemeyecek kadar büyük dosyaları panelden indirebilirsiniz.',
);
const FAILED = words(
  'This report could not be worked out. Open it to see why, or to run it again.',
  'Bu rapor hazırlanamadı. Nedenini görmek veya yeniden çalıştırmak için raporu açın.',
);

@Injectable()
export class ReportMail {
  constructor(
    private readonly database: Database,
    private readonly files: ReportFiles,
    private readonly commands: CommandOutbox,
  ) {}

  /** As many of the wanted formats as fit. */
  async filesFor({ details }: ClaimedRun, document: ReportDocument): Promise<LetterFile[]> {
    const files: LetterFile[] = [];
    let room = MAX_LETTER_FILE_BYTES;
    for (const format of new Set(details.schedule?.formats)) {
      const { name, mediaType, content } = await this.files.of(document, format);
      if (content.length > room) continue;
      room -= content.length;
      files.push({ name, mediaType, base64: content.toString('base64') });
    }
    return files;
  }

  send(run: ClaimedRun, files: LetterFile[]): Promise<void> {
    return this.post(
      run,
      files.length === new Set(run.details.schedule?.formats).size ? ATTACHED : TOO_LARGE,
      files,
    );
  }

  sendFailure(run: ClaimedRun): Promise<void> {
    return this.post(run, FAILED, []);
  }

  /** To those who are on its schedule now, and reach every site in it. */
  private async post(run: ClaimedRun, text: Words, files: LetterFile[]): Promise<void> {
    const { id, reportId, companyId, details, timeZone } = run;
    const [report] = await this.database.sql<
      { schedule: ReportSchedule | null; siteIds: (string | null)[] }[]
    >`
      select reports.details -> 'schedule' as schedule,
        (select coalesce(json_agg(distinct site_id), '[]') from gateways where gateways.id = any(gateway_ids)) as site_ids
      from report_runs join reports on reports.id = report_id where report_runs.id = ${id}`;
    if (!report?.schedule) return;

    // A report of alarms is about its sites even while they have no gateway.
    const namedSites = details.type === 'alarms' ? (details.siteIds ?? [null]) : [];
    const aboutSites = [...new Set([...namedSites, ...report.siteIds])];
    await this.commands.send(SendLetter, {
      topic: 'report',
      companyId,
      recipients: [...new Set(report.schedule.members)].map((member) => ({
        type: 'member' as const,
        id: member,
        aboutSites,
      })),
      files,
      wording: forEachLanguage((language): LetterWording => ({
        subject: `${details.name}, ${daysOf({ ...run, language })}`,
        paragraphs: [text[language]],
        facts: [[WORDS.timeZone[language], timeZone]],
        link: { label: OPEN[language], path: `/backend/reports/${reportId}?run=${id}&company=${companyId}` },
      })),
    });
  }
}
