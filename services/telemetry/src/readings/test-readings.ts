import { Injectable } from '@nestjs/common';
import { readingKind, type SendTestReading, subjects } from '@valvur/contracts';
import { Broker, DomainError, invalidField, type Member } from '@valvur/kit';
import { GatewayCopies } from '../gateways/gateway-copies.ts';

/** Sends a person's reading down the same path as the gateway's own, under a subject that no gateway can use. */
@Injectable()
export class TestReadings {
  constructor(
    private readonly gateways: GatewayCopies,
    private readonly broker: Broker,
  ) {}

  async send(caller: Member, reading: SendTestReading): Promise<void> {
    const { sensorId, kind, value } = reading;
    const series = await this.gateways.seriesOf(caller, sensorId, kind);
    if (!series) throw new DomainError('kind_not_reported');

    const { min, max, states } = readingKind(kind);
    if (states && value !== 0 && value !== 1) throw invalidField('value', 'Must be 0 or 1');
    if (value < min) throw invalidField('value', `${kind} is never below ${min}`);
    if (value > max) throw invalidField('value', `${kind} is never above ${max}`);
    await this.broker.publish(subjects.testReading(series.gatewayCode), reading);
  }
}
