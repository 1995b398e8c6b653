import type { ShippedDocument } from './shipped-document.ts';
import fridgeAlarmsEn from './texts/article-fridge-alarms.en.md?raw';
import fridgeAlarmsTr from './texts/article-fridge-alarms.tr.md?raw';
import meanKineticTemperatureEn from './texts/article-mean-kinetic-temperature.en.md?raw';
import meanKineticTemperatureTr from './texts/article-mean-kinetic-temperature.tr.md?raw';
import serverRoomEn from './texts/article-server-room.en.md?raw';
import serverRoomTr from './texts/article-server-room.tr.md?raw';
import faq1En from './texts/faq-1.en.md?raw';
import faq1Tr from './texts/faq-1.tr.md?raw';
import faq2En from './texts/faq-2.en.md?raw';
import faq2Tr from './texts/faq-2.tr.md?raw';
import faq3En from './texts/faq-3.en.md?raw';
import faq3Tr from './texts/faq-3.tr.md?raw';
import faq4En from './texts/faq-4.en.md?raw';
import faq4Tr from './texts/faq-4.tr.md?raw';
import faq5En from './texts/faq-5.en.md?raw';
import faq5Tr from './texts/faq-5.tr.md?raw';
import faq6En from './texts/faq-6.en.md?raw';
import faq6Tr from './texts/faq-6.tr.md?raw';
import faq7En from './texts/faq-7.en.md?raw';
import faq7Tr from './texts/faq-7.tr.md?raw';
import faq8En from './texts/faq-8.en.md?raw';
import faq8Tr from './texts/faq-8.tr.md?raw';
import contractEn from './texts/legal-contract.en.md?raw';
import contractTr from './texts/legal-contract.tr.md?raw';
import deliveryEn from './texts/legal-delivery.en.md?raw';
import deliveryTr from './texts/legal-delivery.tr.md?raw';
import privacyEn from './texts/legal-privacy.en.md?raw';
import privacyTr from './texts/legal-privacy.tr.md?raw';
import coldChainEn from './texts/presentation-cold-chain.en.md?raw';
import coldChainTr from './texts/presentation-cold-chain.tr.md?raw';
import overviewEn from './texts/presentation-overview.en.md?raw';
import overviewTr from './texts/presentation-overview.tr.md?raw';

export const SHIPPED_DOCUMENTS: ShippedDocument[] = [
  { kind: 'article', tr: serverRoomTr, en: serverRoomEn },
  { kind: 'article', tr: meanKineticTemperatureTr, en: meanKineticTemperatureEn },
  { kind: 'article', tr: fridgeAlarmsTr, en: fridgeAlarmsEn },
  { kind: 'faq', tr: faq1Tr, en: faq1En },
  { kind: 'faq', tr: faq2Tr, en: faq2En },
  { kind: 'faq', tr: faq3Tr, en: faq3En },
  { kind: 'faq', tr: faq4Tr, en: faq4En },
  { kind: 'faq', tr: faq5Tr, en: faq5En },
  { kind: 'faq', tr: faq6Tr, en: faq6En },
  { kind: 'faq', tr: faq7Tr, en: faq7En },
  { kind: 'faq', tr: faq8Tr, en: faq8En },
  { kind: 'presentation', tr: overviewTr, en: overviewEn },
  { kind: 'presentation', tr: coldChainTr, en: coldChainEn },
  { kind: 'legal', slug: 'privacy', tr: privacyTr, en: privacyEn },
  { kind: 'legal', slug: 'delivery', tr: deliveryTr, en: deliveryEn },
  { kind: 'legal', slug: 'contract', tr: contractTr, en: contractEn },
];
