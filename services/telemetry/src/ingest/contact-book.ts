import { type BatchEntry, type Contact, instantOfMicros } from '@valvur/contracts';

/** Last-seen times are gathered for this long, so that they cost one command, not one a message. */
const REPORT_EVERY_MICROS = 10_000_000;

/** Decides what devices is told of a partition's gateways: a change of presence at once, the rest in bulk. */
export class ContactBook {
  private readonly reportedOnline = new Map<string, boolean>();
  private readonly unreported = new Map<string, { online: boolean; arrivalMicros: number }>();
  private lastReportMicros = 0;

  /** Notes the entries, and returns the contacts to report now. */
  take(entries: BatchEntry[]): Contact[] {
    const due = new Set<string>();
    for (const entry of entries) {
      if (entry.type === 'uplink') {
        this.unreported.set(entry.gatewayId, entry);
        if (this.reportedOnline.get(entry.gatewayId) !== entry.online) due.add(entry.gatewayId);
      } else if (entry.arrivalMicros - this.lastReportMicros >= REPORT_EVERY_MICROS) {
        this.lastReportMicros = entry.arrivalMicros;
        for (const gatewayId of this.unreported.keys()) due.add(gatewayId);
      }
    }

    const contacts: Contact[] = [];
    for (const gatewayId of due) {
      const latest = this.unreported.get(gatewayId);
      if (!latest) continue;
      const { online, arrivalMicros } = latest;
      contacts.push({ gatewayId, online, arrivalMicros, at: instantOfMicros(arrivalMicros) });
      this.reportedOnline.set(gatewayId, online);
      this.unreported.delete(gatewayId);
    }
    return contacts;
  }
}
