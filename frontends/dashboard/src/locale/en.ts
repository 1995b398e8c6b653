import panel from '@valvur/sdk/panel/en.json';
import alarms from './alarms/en.json';
import automations from './automations/en.json';
import billing from './billing/en.json';
import common from './common/en.json';
import company from './company/en.json';
import gateways from './gateways/en.json';
import notifications from './notifications/en.json';
import overview from './overview/en.json';
import readings from './readings/en.json';
import reports from './reports/en.json';
import support from './support/en.json';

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
