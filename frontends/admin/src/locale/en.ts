import panel from '@valvur/sdk/panel/en.json';
import common from './common/en.json';
import companies from './companies/en.json';
import documents from './documents/en.json';
import ledger from './ledger/en.json';
import offer from './offer/en.json';
import prices from './prices/en.json';
import reports from './reports/en.json';
import site from './site/en.json';
import support from './support/en.json';

export default {
  ...panel,
  ...common,
  ...companies,
  ...documents,
  ...ledger,
  ...offer,
  ...prices,
  ...reports,
  ...site,
  ...support,
};
