import {
  CURRENCIES,
  type Currency,
  type Item,
  ITEMS,
  type Language,
  MAX_QUANTITY,
  type PublicPrices,
} from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { type ReactNode, useId, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useAnswer } from '../content/AnswersContext.ts';
import { PRICES_QUERY } from '../content/queries.ts';
import { DemoButton } from '../demo/DemoButton.tsx';
import shared from '../layout/shared.module.css';
import styles from './Calculator.module.css';
import { comparePlans, LEAST_QUANTITIES, quantityOf } from './comparison.ts';
import { PlanCard } from './PlanCard.tsx';
import { PriceNote } from './PriceNote.tsx';

const YEARS = [1, 2, 3, 4, 5, 7, 10];
const FIRST_CURRENCY: Record<Language, Currency> = { tr: 'TRY', en: 'EUR' };

interface Entries extends Record<Item, string> {
  currency: Currency;
  years: number;
}

/** Its fields are the browser's own: the design system's are too heavy for a first load. */
export function Calculator(): ReactNode {
  const intl = useIntl();
  const currency = FIRST_CURRENCY[useLanguage()];
  const { state, value: list } = useAnswer(PRICES_QUERY);
  const [entries, setEntries] = useState<Entries>({ gateway: '1', sensor: '5', currency, years: 3 });
  const change = (changes: Partial<Entries>): void => setEntries({ ...entries, ...changes });

  if (state === 'loading') {
    return <output className={styles.loading} aria-label={intl.formatMessage({ id: 'content.loading' })} />;
  }
  if (!list) {
    return (
      <div className={`${shared.panel} ${styles.absent}`}>
        <p>
          <FormattedMessage id="calculator.unavailable" />
        </p>
        <DemoButton label="pricing.quote" />
      </div>
    );
  }
  return (
    <>
      <div className={styles.fields}>
        {ITEMS.map((item) => (
          <QuantityField
            key={item}
            item={item}
            text={entries[item]}
            onChange={(text) => change({ [item]: text })}
          />
        ))}
        <Choice
          label={intl.formatMessage({ id: 'calculator.currency' })}
          options={CURRENCIES}
          labelOf={(code) => intl.formatMessage({ id: `currency.${code}` })}
          value={entries.currency}
          onChange={(code) => change({ currency: code })}
        />
        <Choice
          label={intl.formatMessage({ id: 'calculator.span' })}
          options={YEARS}
          labelOf={(years) => intl.formatMessage({ id: 'calculator.years' }, { years })}
          value={entries.years}
          onChange={(years) => change({ years })}
        />
      </div>
      <Plans list={list} entries={entries} />
      <PriceNote list={list} />
    </>
  );
}

function Plans({ list, entries }: { list: PublicPrices; entries: Entries }): ReactNode {
  const { currency, years } = entries;
  const gateway = quantityOf('gateway', entries.gateway);
  const sensor = quantityOf('sensor', entries.sensor);
  if (gateway === undefined || sensor === undefined) {
    return (
      <p className={`${shared.panel} ${styles.absent}`}>
        <FormattedMessage id="calculator.incomplete" />
      </p>
    );
  }

  const quantities = { gateway, sensor };
  return (
    <div className={styles.plans}>
      {comparePlans(list, { currency, quantities, years }).map((cost) => (
        <PlanCard
          key={cost.plan}
          cost={cost}
          years={years}
          wish={{ plan: cost.plan, currency, quantities }}
        />
      ))}
    </div>
  );
}

function QuantityField({
  item,
  text,
  onChange,
}: {
  item: Item;
  text: string;
  onChange: (text: string) => void;
}): ReactNode {
  const id = useId();
  const isInvalid = quantityOf(item, text) === undefined;
  return (
    <div className={styles.field}>
      <label htmlFor={id}>
        <FormattedMessage id={`calculator.item.${item}`} />
      </label>
      <input
        id={id}
        inputMode="numeric"
        autoComplete="off"
        value={text}
        aria-invalid={isInvalid}
        aria-describedby={`${id}hint`}
        onChange={(event) => onChange(event.target.value)}
      />
      <small id={`${id}hint`}>
        <FormattedMessage
          id={isInvalid ? 'calculator.range' : `calculator.hint.${item}`}
          values={{ min: LEAST_QUANTITIES[item], max: MAX_QUANTITY }}
        />
      </small>
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly Value[];
  labelOf: (value: Value) => string;
  value: Value;
  onChange: (value: Value) => void;
}

function Choice<Value extends string | number>({
  label,
  options,
  labelOf,
  value,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(options[event.target.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {labelOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
