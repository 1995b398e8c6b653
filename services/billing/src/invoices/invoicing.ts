import { Injectable } from '@nestjs/common';
import {
  type Bill,
  billOf,
  type Invoice,
  type InvoiceFacts,
  type IssueCreditNote,
  type Line,
  vatFor,
} from '@valvur/contracts';
import { Clock, Database, EventStore, invalidField, newId } from '@valvur/kit';
import { Calendar } from '../calendar/calendar.ts';
import { addDays, daysBetween } from '../calendar/days.ts';
import { Catalogue } from '../catalogue/catalogue.ts';
import { CompanyTurns } from '../customers/company-turns.ts';
import { Profiles } from '../customers/profiles.ts';
import { invoicePdf } from '../documents/invoice-pdf.ts';
import { BillingMail, pdfFile } from '../letters/billing-mail.ts';
import { invoiceLetter, reminderLetter } from '../letters/invoice-letters.ts';
import type { Charge } from '../subscriptions/charges.ts';
import type { Standing } from '../subscriptions/standing.ts';
import type { SubscriptionRef } from '../subscriptions/subscription-queries.ts';
import { subscriptionDecider } from '../subscriptions/subscription.decider.ts';
import { creditOf } from './credit.ts';
import { InvoiceQueries } from './invoice-queries.ts';
import { invoiceDecider } from './invoice.decider.ts';

type Draft = Omit<InvoiceFacts, 'number' | 'language' | 'issuedOn' | 'dueOn'>;

@Injectable()
export class Invoicing {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly turns: CompanyTurns,
    private readonly queries: InvoiceQueries,
    private readonly profiles: Profiles,
    private readonly catalogue: Catalogue,
    private readonly mail: BillingMail,
    private readonly calendar: Calendar,
    private readonly clock: Clock,
  ) {}

  /** With the VAT of today, and of the company's country as it is now. */
  async billFor(companyId: string, { office, terms }: Standing, lines: Line[]): Promise<Bill> {
    const { vatRates } = await this.catalogue.settings();
    return billOf(
      lines,
      terms.discountPercent,
      vatFor(office, await this.profiles.get(companyId), vatRates, this.calendar.today()),
    );
  }

  /** Call in the company's turn. */
  async issue(
    { id: subscriptionId, companyId }: SubscriptionRef,
    standing: Standing,
    { lines, period }: Charge,
  ): Promise<string> {
    const bill = await this.billFor(companyId, standing, lines);
    const { office, terms } = standing;
    return this.record(companyId, {
      ...bill,
      kind: 'invoice',
      subscriptionId,
      correctsId: null,
      office,
      currency: terms.currency,
      period,
    });
  }

  async credit(invoiceId: string, request: IssueCreditNote): Promise<Invoice> {
    const { companyId } = await this.queries.get(invoiceId, undefined);
    return this.turns.take(companyId, async () => {
      const invoice = await this.queries.get(invoiceId, companyId);
      if (invoice.kind !== 'invoice') throw invalidField('id', 'A credit note cannot be credited');
      const { subscriptionId, office, currency } = invoice;
      const draft: Draft = {
        ...creditOf(invoice, request),
        kind: 'credit_note',
        subscriptionId,
        correctsId: invoiceId,
        office,
        currency,
        period: null,
      };
      await this.store.execute(
        subscriptionDecider,
        { id: subscriptionId, companyId },
        { type: 'NoteCreditNote', invoiceId, net: -draft.net },
      );
      return this.queries.get(await this.record(companyId, draft, invoice), companyId);
    });
  }

  remind({ id, companyId }: Invoice): Promise<void> {
    return this.turns.take(companyId, async () => {
      const invoice = await this.queries.get(id, companyId);
      if (invoice.state !== 'overdue') return;
      const daysOverdue = daysBetween(invoice.dueOn, this.calendar.today());
      const events = await this.store.execute(invoiceDecider, invoice, { type: 'Remind', daysOverdue });
      if (events.length > 0)
        await this.mail.toAccounts(companyId, (language) => reminderLetter(invoice, language));
    });
  }

  /** The PDF is kept as it was made, so no later change of details, settings or code alters an invoice. */
  private async record(companyId: string, draft: Draft, corrected?: Invoice): Promise<string> {
    const { sellers, paymentDays } = await this.catalogue.settings();
    const buyer = await this.profiles.get(companyId);
    const issuedOn = this.calendar.today();
    const dueOn = draft.kind === 'invoice' ? addDays(issuedOn, paymentDays) : issuedOn;
    const facts = {
      ...draft,
      number: await this.nextNumber(draft, issuedOn),
      language: buyer.language,
      issuedOn,
      dueOn,
    };

    const id = newId();
    const pdf = await invoicePdf({
      facts,
      buyer,
      seller: sellers[draft.office],
      corrected: corrected?.number,
      madeAt: this.clock.now(),
    });
    await this.store.execute(invoiceDecider, { id, companyId }, { type: 'Issue', facts });
    await this.database.insert('invoice_documents', { id, buyerName: buyer.legalName, pdf });
    await this.mail.toAccounts(companyId, (language) => invoiceLetter(companyId, facts, language), [
      pdfFile(facts.number, pdf),
    ]);
    return id;
  }

  /** Such as `TR-2026-000001`. Credit notes have a series of their own, `TR-C-2026`. */
  private async nextNumber({ office, kind }: Draft, issuedOn: string): Promise<string> {
    const series = `${office}-${kind === 'credit_note' ? 'C-' : ''}${issuedOn.slice(0, 4)}`;
    const [{ last }] = await this.database.sql<[{ last: number }]>`
      insert into invoice_numbers as counted values (${series}, 1)
      on conflict (series) do update set last = counted.last + 1 returning last`;
    return `${series}-${String(last).padStart(6, '0')}`;
  }
}
