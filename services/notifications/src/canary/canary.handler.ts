import { Controller } from '@nestjs/common';
import { AnnounceCanary, type CommandData } from '@valvur/contracts';
import { OnCommand } from '@valvur/kit';
import { Canary } from './canary.ts';

@Controller()
export class CanaryHandler {
  constructor(private readonly canary: Canary) {}

  @OnCommand(AnnounceCanary)
  note(announcement: CommandData<typeof AnnounceCanary>): Promise<void> {
    return this.canary.note(announcement);
  }
}
