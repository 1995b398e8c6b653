import { type Currency, formatMoney, type Language } from '@valvur/contracts';
import { useIntl } from 'react-intl';

/** Thirteen digits and two decimals are still counted exactly. */
const PLAIN = /^(\d{1,13})(?:[.,](\d{0,2}))?$/;
/** Both marks together cannot be misread, as in a copied `1.250,00` or `1,250.00`. */
const GROUPED = /^([1-9]\d{0,2}(?:\.\d{3}){1,3}),(\d{1,2})$|^([1-9]\d{0,2}(?:,\d{3}){1,3})\.(\d{1,2})$/;

/** Major units as typed, in exact minor units. `1.250` could be a thousand times off, so it is no amount. */
export function parseMoney(text: string): number | undefined {
  const bare = text.replaceAll(/[\s₺€]/g, '');
  const match = PLAIN.exec(bare) ?? GROUPED.exec(bare);
  if (!match) return undefined;
  const whole = (match[1] ?? match[3] ?? '').replaceAll(/\D/g, '');
  const fraction = (match[2] ?? match[4] ?? '').padEnd(2, '0');
  return Number(whole + fraction);
}

/** What a `MoneyField` starts with, for minor units that are not negative. */
export function moneyText(amount: number, language: Language): string {
  const digits = String(amount).padStart(3, '0');
  return `${digits.slice(0, -2)}${language === 'tr' ? ',' : '.'}${digits.slice(-2)}`;
}

/** Writes minor units in the page's language. */
export function useMoney(): (amount: number, currency: Currency) => string {
  const { locale } = useIntl();
  return (amount, currency) => formatMoney(amount, currency, locale);
}
