import panel from '@valvur/sdk/panel/tr.json';
import alarms from './alarms/tr.json';
import automations from './automations/tr.json';
import billing from './billing/tr.json';
import common from './common/tr.json';
import company from './company/tr.json';
import gateways from './gateways/tr.json';
import notifications from './notifications/tr.json';
import overview from './overview/tr.json';
import readings from './readings/tr.json';
import reports from './reports/tr.json';
import support from './support/tr.json';

export default {
  ...panel,
  ...alarms,
  ...automations,
  ...billing,
  ...common,
  ...company,
  ...gateways,
  ...notifications,
  ...overview,
  ...readings,
  ...reports,
  ...support,
};
