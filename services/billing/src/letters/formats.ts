import { type Currency, formatMoney, type Language } from '@valvur/contracts';

const LOCALES = { tr: 'tr-TR', en: 'en-GB' };

export function money(amount: number, currency: Currency, language: Language): string {
  return formatMoney(amount, currency, LOCALES[language]);
}

export function date(day: string, language: Language): string {
  return new Date(day).toLocaleDateString(LOCALES[language], { dateStyle: 'long', timeZone: 'UTC' });
}

export function percent(value: number, language: Language): string {
  return (value / 100).toLocaleString(LOCALES[language], { style: 'percent', maximumFractionDigits: 2 });
}

export function countryName(country: string, language: Language): string {
  return new Intl.DisplayNames(language, { type: 'region' }).of(country) ?? country;
}
