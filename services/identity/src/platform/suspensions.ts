import { Injectable } from '@nestjs/common';
import { forEachLanguage, type Language, type LetterWording, SendLetter } from '@valvur/contracts';
import { CommandOutbox, Database, EventStore } from '@valvur/kit';
import { companyDecider } from '../companies/company.decider.ts';

const WORDS = {
  en: {
    suspended: 'Your company is suspended in Valvur',
    meaning:
      'Your readings and alarms go on, and you can still handle alarms, change rules, export your data and pay. Until the suspension ends, you cannot add or change gateways, sites, screens, reports or files.',
    reason: 'Reason',
    support: 'Write to support',
    reinstated: "Your company's suspension has ended",
  },
  tr: {
    suspended: "Şirketiniz Valvur'da askıya alındı",
    meaning:
      'Ölçümleriniz ve alarmlarınız sürüyor; alarmları yönetebilir, kuralları değiştirebilir, verilerinizi dışa aktarabilir ve ödeme yapabilirsiniz. Askı kalkana kadar ağ geçidi, tesis, ekran, rapor veya dosya ekleyemez ve değiştiremezsiniz.',
    reason: 'Neden',
    support: 'Desteğe yazın',
    reinstated: 'Şirketinizin askısı kaldırıldı',
  },
};

@Injectable()
export class Suspensions {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly commands: CommandOutbox,
  ) {}

  /** With no reason, it ends the suspension. The company's admins are told either way. */
  set(companyId: string, reason: string | null): Promise<void> {
    return this.database.transaction(async () => {
      const { sql } = this.database;
      const command = { type: 'SetSuspended', suspended: reason !== null } as const;
      const events = await this.store.execute(companyDecider, { id: companyId, companyId }, command);
      if (events.length === 0) return;

      await sql`delete from suspension_reasons where company_id = ${companyId}`;
      if (reason !== null) await sql`insert into suspension_reasons values (${companyId}, ${reason})`;
      const wording = forEachLanguage((language) => letterOf(companyId, reason, language));
      await this.commands.send(SendLetter, {
        topic: 'billing',
        companyId,
        recipients: [{ type: 'admins' }],
        wording,
      });
    });
  }
}

function letterOf(companyId: string, reason: string | null, language: Language): LetterWording {
  const words = WORDS[language];
  if (reason === null) return { subject: words.reinstated, paragraphs: [] };
  return {
    subject: words.suspended,
    paragraphs: [words.meaning],
    facts: [[words.reason, reason]],
    link: { label: words.support, path: `/backend/supports?company=${companyId}` },
  };
}
