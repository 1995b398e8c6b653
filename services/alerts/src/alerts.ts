import { Module } from '@nestjs/common';
import { StatefulConfig, type StatefulService } from '@valvur/kit';
import { AlarmController } from './alarms/alarm.controller.ts';
import { AlarmAnswers } from './alarms/alarm-answers.ts';
import { AlarmHandling } from './alarms/alarm-handling.ts';
import { alarmProjection } from './alarms/alarm.projection.ts';
import { AlarmQueries } from './alarms/alarm-queries.ts';
import { AlarmRaising } from './alarms/alarm-raising.ts';
import { AlarmStore } from './alarms/alarm-store.ts';
import { Announcements } from './alarms/announcements.ts';
import { FollowUps } from './alarms/follow-ups.ts';
import { Switching } from './alarms/switching.ts';
import { CompanyHandler } from './companies/company.handler.ts';
import { LiveEvaluation } from './evaluation/live-evaluation.ts';
import { GatewayHandler } from './fleet/gateway.handler.ts';
import { SensorHandler } from './fleet/sensor.handler.ts';
import { Targets } from './fleet/targets.ts';
import { BackTests } from './insight/back-tests.ts';
import { CoverageService } from './insight/coverage.service.ts';
import { InsightController } from './insight/insight.controller.ts';
import { Past } from './insight/past.ts';
import { MaintenanceController } from './maintenance/maintenance.controller.ts';
import { maintenanceProjection } from './maintenance/maintenance.projection.ts';
import { MaintenanceService } from './maintenance/maintenance.service.ts';
import { migrations } from './migrations.ts';
import { Addresses } from './rules/addresses.ts';
import { RuleChecks } from './rules/rule-checks.ts';
import { RuleController } from './rules/rule.controller.ts';
import { ruleProjection } from './rules/rule.projection.ts';
import { RuleQueries } from './rules/rule-queries.ts';
import { RuleService } from './rules/rule.service.ts';
import { CompanyTurns } from './watches/company-turns.ts';
import { Seeding } from './watches/seeding.ts';
import { Subjects } from './watches/subjects.ts';
import { WatchChanges } from './watches/watch-changes.ts';
import { WatchKeeper } from './watches/watch-keeper.ts';
import { WatchStore } from './watches/watch-store.ts';

@Module({
  controllers: [
    RuleController,
    AlarmController,
    MaintenanceController,
    InsightController,
    GatewayHandler,
    SensorHandler,
    CompanyHandler,
  ],
  providers: [
    Targets,
    RuleService,
    RuleQueries,
    RuleChecks,
    Addresses,
    MaintenanceService,
    CompanyTurns,
    Subjects,
    WatchChanges,
    WatchKeeper,
    WatchStore,
    Seeding,
    LiveEvaluation,
    AlarmStore,
    AlarmRaising,
    AlarmHandling,
    AlarmQueries,
    AlarmAnswers,
    Announcements,
    Switching,
    FollowUps,
    Past,
    BackTests,
    CoverageService,
  ],
})
class AlertsModule {}

export const alerts: StatefulService = {
  name: 'alerts',
  config: StatefulConfig,
  module: AlertsModule,
  migrations,
  projections: [ruleProjection, alarmProjection, maintenanceProjection],
};
