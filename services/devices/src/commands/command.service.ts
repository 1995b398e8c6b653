import { Injectable } from '@nestjs/common';
import {
  type CommandData,
  type CommandQuery,
  type Gateway,
  type GatewayCommand,
  type Page,
  type SendCommand,
  subjectOfTopic,
  type SwitchForAlarm,
} from '@valvur/contracts';
import {
  Broker,
  Clock,
  Database,
  DomainError,
  EventStore,
  listPage,
  type Member,
  newId,
  type Reach,
  type SqlFragment,
} from '@valvur/kit';
import { GatewayQueries } from '../gateways/gateway-queries.ts';
import { SensorQueries } from '../sensors/sensor-queries.ts';
import { commandDecider, type SentCommand } from './command.decider.ts';
import { Confirmations } from './confirmations.ts';
import { type Downlink, gatewayDownlink, switchDownlink } from './downlinks.ts';

interface Plan {
  gateway: Gateway;
  command: SentCommand;
  downlink: Downlink | undefined;
}

@Injectable()
export class CommandService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly gateways: GatewayQueries,
    private readonly sensors: SensorQueries,
    private readonly confirmations: Confirmations,
    private readonly broker: Broker,
    private readonly clock: Clock,
  ) {}

  /** It goes out once it is on record, and only once: a relay must not move later than it was asked to. */
  async send(caller: Member, request: SendCommand): Promise<GatewayCommand> {
    const { gateway, command, downlink } = await this.plan(caller, request);
    if (!downlink) throw new DomainError('command_not_supported');
    if (!gateway.online || gateway.status !== 'active') throw new DomainError('gateway_offline');
    this.broker.assertConnected();

    return this.database.transaction(async () => {
      await this.gateways.holdVisible(caller, gateway.id);
      const id = newId();
      await this.dispatch({ id, companyId: caller.companyId }, command, downlink);
      return this.get(caller, id);
    });
  }

  /** One that cannot go out is recorded all the same and times out, so that the alarm's timeline shows it. */
  async switchForAlarm({
    commandId,
    companyId,
    sensorId,
    on,
    notAfter,
  }: CommandData<typeof SwitchForAlarm>): Promise<void> {
    if (!(await this.sensors.makeOf(sensorId))) return;
    const company = { companyId, siteIds: null };
    const { gateway, command, downlink } = await this.plan(company, { type: 'switch', sensorId, on });
    if (!(await this.gateways.hold(gateway.id))) return;
    const isInTime = this.clock.now().getTime() <= Date.parse(notAfter);
    await this.dispatch({ id: commandId, companyId }, command, isInTime ? downlink : undefined);
  }

  async get(caller: Member, id: string): Promise<GatewayCommand> {
    const [command] = await this.database.sql<
      GatewayCommand[]
    >`${this.commandsOf(caller)} and commands.id = ${id}`;
    if (!command) throw new DomainError('command_not_found');
    return command;
  }

  list(caller: Member, query: CommandQuery): Promise<Page<GatewayCommand>> {
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`
        ${this.commandsOf(caller)}
        ${this.database.andEquals('commands.gateway_id', query.gatewayId)}
        ${this.database.andEquals('sensor_id', query.sensorId)}`,
    );
  }

  private async dispatch(
    aggregate: { id: string; companyId: string },
    command: SentCommand,
    downlink: Downlink | undefined,
  ): Promise<void> {
    await this.store.execute(commandDecider, aggregate, { type: 'Send', command });
    if (!downlink) return;
    this.database.afterCommit(() => {
      if (command.type === 'switch') this.confirmations.awaitSwitch(aggregate, command);
      this.broker.connection.publish(subjectOfTopic(downlink.topic), downlink.payload);
    });
  }

  private async plan(caller: Reach, request: SendCommand): Promise<Plan> {
    const { type } = request;
    if (request.type !== 'switch') {
      const gateway = await this.gateways.get(caller, request.gatewayId);
      const command = { type, name: gateway.name, gatewayId: gateway.id, sensorId: null, on: null };
      return { gateway, command, downlink: gatewayDownlink(request.type, gateway) };
    }
    const { sensorId, on } = request;
    const { name, gatewayId, switchable } = await this.sensors.get(caller, sensorId);
    const gateway = await this.gateways.get(caller, gatewayId);
    const make = switchable ? await this.sensors.makeOf(sensorId) : undefined;
    const downlink = make && switchDownlink(gateway.code, make, on);
    return { gateway, command: { type, name, gatewayId, sensorId, on }, downlink };
  }

  private commandsOf(caller: Member): SqlFragment {
    return this.database.sql`
      select
        commands.id, commands.type, "on", state, sent_at, settled_at,
        commands.gateway_id, gateways.name as gateway_name,
        sensor_id, sensors.name as sensor_name
      from commands
        join gateways on gateways.id = commands.gateway_id
        left join sensors on sensors.id = sensor_id
      where commands.company_id = ${caller.companyId} ${this.database.andVisibleTo(caller, 'gateways')}`;
  }
}
