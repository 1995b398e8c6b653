import { type Bill, type Currency, describeLine } from '@valvur/contracts';
import { CellDetail } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useLanguage } from '#singletons';
import styles from './BillTable.module.css';
import { useMoney } from './money.ts';

interface BillTableProps {
  label: string;
  bill: Bill;
  currency: Currency;
}

/** An invoice's lines and what they add up to. Two columns fit a phone and a dialog. It has no padding of its own. */
export function BillTable({ label, bill, currency }: BillTableProps): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const money = useMoney();

  function sumRow(name: string, amount: number): ReactNode {
    return (
      <tr>
        <th scope="row">{name}</th>
        <td>{money(amount, currency)}</td>
      </tr>
    );
  }

  const { basis, percent } = bill.vatRate;
  return (
    <table className={styles.bill} aria-label={label}>
      <tbody>
        {bill.lines.map((line, index) => (
          <tr key={index}>
            <th scope="row">
              {describeLine(line, language)}
              <CellDetail>
                {intl.formatNumber(line.quantity)} × {money(line.unitAmount, currency)}
              </CellDetail>
            </th>
            <td>{money(line.amount, currency)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        {bill.discount !== 0 &&
          sumRow(
            intl.formatMessage({ id: 'bill.discount' }, { percent: bill.discountPercent }),
            -bill.discount,
          )}
        {sumRow(intl.formatMessage({ id: 'bill.net' }), bill.net)}
        {sumRow(intl.formatMessage({ id: `bill.vat.${basis}` }, { percent }), bill.vat)}
        {sumRow(intl.formatMessage({ id: 'bill.total' }), bill.total)}
      </tfoot>
    </table>
  );
}
