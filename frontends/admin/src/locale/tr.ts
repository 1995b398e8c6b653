import panel from '@valvur/sdk/panel/tr.json';
import common from './common/tr.json';
import documents from './documents/tr.json';
import offer from './offer/tr.json';
import site from './site/tr.json';
import support from './support/tr.json';

export default { ...panel, ...common, ...documents, ...offer, ...site, ...support };
