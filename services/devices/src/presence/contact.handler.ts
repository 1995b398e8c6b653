import { Controller } from '@nestjs/common';
import { type CommandData, RecordContacts } from '@valvur/contracts';
import { OnCommand } from '@valvur/kit';
import { Confirmations } from '../commands/confirmations.ts';
import { StatusRequests } from '../commands/status-requests.ts';
import { Contacts } from './contacts.ts';
import { SilenceWatch } from './silence-watch.ts';

@Controller()
export class ContactHandler {
  constructor(
    private readonly contacts: Contacts,
    private readonly silence: SilenceWatch,
    private readonly statusRequests: StatusRequests,
    private readonly confirmations: Confirmations,
  ) {}

  @OnCommand(RecordContacts)
  async record({ gateways, sensors, complete }: CommandData<typeof RecordContacts>): Promise<void> {
    await this.contacts.recordGateways(gateways);
    await this.contacts.recordSensors(sensors);
    await this.statusRequests.note(gateways);
    await this.confirmations.note(gateways);
    if (complete) await this.silence.advance(complete.partition, complete.untilMicros);
  }
}
