import type { IntlShape } from 'react-intl';

const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

/** A file's size. One that is not empty is never shown as zero. */
export function formatBytes(intl: IntlShape, bytes: number): string {
  return bytes < MEGABYTE
    ? intl.formatNumber(Math.ceil(bytes / KILOBYTE), { style: 'unit', unit: 'kilobyte' })
    : intl.formatNumber(bytes / MEGABYTE, { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });
}
