import panel from '@valvur/sdk/panel/tr.json';
import common from './common/tr.json';
import companies from './companies/tr.json';
import documents from './documents/tr.json';
import ledger from './ledger/tr.json';
import offer from './offer/tr.json';
import prices from './prices/tr.json';
import reports from './reports/tr.json';
import site from './site/tr.json';
import support from './support/tr.json';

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
