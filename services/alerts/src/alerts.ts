import { Module } from '@nestjs/common';
import { StatefulConfig, type StatefulService } from '@valvur/kit';
import { AlarmController } from './alarms/alarm.controller.ts';
import { alarmProjection } from './alarms/alarm.projection.ts';
import { AlarmService } from './alarms/alarm.service.ts';
import { CompanyHandler } from './companies/company.handler.ts';
import { LiveEvaluation } from './evaluation/live-evaluation.ts';
import { WatchStore } from './evaluation/watch-store.ts';
import { migrations } from './migrations.ts';
import { RuleController } from './rules/rule.controller.ts';
import { ruleProjection } from './rules/rule.projection.ts';
import { RuleService } from './rules/rule.service.ts';
import { SensorCopies } from './sensors/sensor-copies.ts';
import { SensorHandler } from './sensors/sensor.handler.ts';

@Module({
  controllers: [RuleController, AlarmController, SensorHandler, CompanyHandler],
  providers: [RuleService, AlarmService, SensorCopies, LiveEvaluation, WatchStore],
})
class AlertsModule {}

export const alerts: StatefulService = {
  name: 'alerts',
  config: StatefulConfig,
  module: AlertsModule,
  migrations,
  projections: [ruleProjection, alarmProjection],
};
