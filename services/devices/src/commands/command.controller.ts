import { Controller } from '@nestjs/common';
import {
  type CommandData,
  type GatewayCommand,
  type Page,
  type RouteInput,
  routes,
  SwitchForAlarm,
} from '@valvur/contracts';
import { Caller, Input, type Member, OnCommand, Route } from '@valvur/kit';
import { CommandService } from './command.service.ts';

@Controller()
export class CommandController {
  constructor(private readonly commands: CommandService) {}

  @Route(routes.sendCommand)
  send(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.sendCommand>,
  ): Promise<GatewayCommand> {
    return this.commands.send(caller, body);
  }

  @OnCommand(SwitchForAlarm)
  switchForAlarm(command: CommandData<typeof SwitchForAlarm>): Promise<void> {
    return this.commands.switchForAlarm(command);
  }

  @Route(routes.listCommands)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listCommands>,
  ): Promise<Page<GatewayCommand>> {
    return this.commands.list(caller, query);
  }

  @Route(routes.getCommand)
  get(
    @Caller() caller: Member,
    @Input() { params }: RouteInput<typeof routes.getCommand>,
  ): Promise<GatewayCommand> {
    return this.commands.get(caller, params.id);
  }
}
