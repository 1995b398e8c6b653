import panel from '@valvur/sdk/panel/en.json';
import common from './common/en.json';
import documents from './documents/en.json';
import offer from './offer/en.json';
import site from './site/en.json';
import support from './support/en.json';

export default { ...panel, ...common, ...documents, ...offer, ...site, ...support };
