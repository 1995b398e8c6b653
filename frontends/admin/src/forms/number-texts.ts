import type { Item, Language, PerItem } from '@valvur/contracts';
import { moneyText } from '@valvur/sdk/panel';

export function percentText(percent: number, language: Language): string {
  return language === 'tr' ? String(percent).replace('.', ',') : String(percent);
}

export function moneyTexts({ gateway, sensor }: PerItem, language: Language): Record<Item, string> {
  return { gateway: moneyText(gateway, language), sensor: moneyText(sensor, language) };
}
