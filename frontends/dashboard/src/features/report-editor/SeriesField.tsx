import { MAX_REPORT_SERIES } from '@valvur/contracts';
import { type DraftFields, errorMessageOf } from '@valvur/sdk/panel';
import { Badge, Button, ButtonRow, ComboBox, FieldRow, type Option } from '@valvur/ui';
import { ListPlus, TriangleAlert, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { useReadingFormat } from '../readings/reading-format.ts';
import { keyOfSeries, kindFits, kindRuleOf } from './fitting-kinds.ts';
import type { NamedSeries, ReportDraft } from './report-draft.ts';
import styles from './SeriesField.module.css';
import { useSeriesOffers } from './useSeriesOffers.ts';

/** A report's series, and a search that adds one of those that fit its type. */
export function SeriesField({
  draft: { type, series },
  errorOf,
  change,
}: DraftFields<ReportDraft>): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const [gatewayId, setGatewayId] = useState<string>();
  const [search, setSearch] = useState('');
  // The search starts afresh after each addition. Its value never changes, so its list would stay open.
  const [additions, setAdditions] = useState(0);
  const rule = kindRuleOf(type, series);
  const found = useSeriesOffers({ gatewayId, search: search || undefined }, rule);
  const chosenKeys = new Set(series.map(keyOfSeries));
  const { compare } = new Intl.Collator(intl.locale, { numeric: true });
  // Sensors of the same name, as each gateway of a fleet has, would otherwise come in no order.
  const offers = (found.data?.offers ?? [])
    .filter((each) => kindFits(each.kind, rule) && !chosenKeys.has(keyOfSeries(each)))
    .toSorted(
      (one, other) =>
        compare(one.sensorName, other.sensorName) || compare(one.gatewayName, other.gatewayName),
    );
  const isFull = series.length >= MAX_REPORT_SERIES;
  const canAddAll =
    offers.length > 1 &&
    !found.data?.isPartial &&
    series.length + offers.length <= MAX_REPORT_SERIES &&
    offers.every(({ kind }) => kind === offers[0]?.kind);

  function nameOf({ sensorName, kind, gatewayName }: NamedSeries): string {
    return `${sensorName} · ${format.label(kind)} · ${gatewayName}`;
  }

  function add(option: Option | undefined): void {
    const added = offers.find((each) => keyOfSeries(each) === option?.id);
    if (!added) return;
    change({ series: [...series, added] });
    setSearch('');
    setAdditions(additions + 1);
  }

  function hint(): string | undefined {
    if (isFull) return intl.formatMessage({ id: 'report.series.full' }, { count: MAX_REPORT_SERIES });
    if (found.data?.offers.length === 0 && !search) return intl.formatMessage({ id: 'report.series.none' });
    return undefined;
  }

  return (
    <>
      <FieldRow>
        <GatewayPicker isOptional value={gatewayId} onChange={setGatewayId} />
        <div className={styles.search}>
          <ComboBox
            key={additions}
            // oxlint-disable-next-line jsx-a11y/no-autofocus -- It had the focus before it started afresh.
            autoFocus={additions > 0}
            label={intl.formatMessage({ id: 'report.series.add' })}
            placeholder={intl.formatMessage({ id: 'report.series.search' })}
            description={hint()}
            options={offers.map((each) => ({ id: keyOfSeries(each), label: nameOf(each) }))}
            value={undefined}
            onChange={add}
            onSearch={setSearch}
            isLoading={found.isFetching}
            isPartial={found.data?.isPartial}
            isDisabled={isFull}
            error={found.error ? intl.formatMessage({ id: errorMessageOf(found.error) }) : errorOf('series')}
          />
        </div>
      </FieldRow>
      {canAddAll && (
        <ButtonRow>
          <Button icon={ListPlus} onPress={() => change({ series: [...series, ...offers] })}>
            <FormattedMessage id="report.series.addAll" values={{ count: offers.length }} />
          </Button>
        </ButtonRow>
      )}
      {series.length > 0 && (
        <ul className={styles.chosen} aria-label={intl.formatMessage({ id: 'report.series.chosen' })}>
          {series.map((each) => (
            <li key={keyOfSeries(each)}>
              <div className={styles.name}>
                {each.sensorName} · {format.label(each.kind)}
                <small>{each.gatewayName}</small>
              </div>
              {!kindFits(each.kind, rule) && (
                <Badge tone="warning" icon={TriangleAlert}>
                  <FormattedMessage id="report.series.unfit" />
                </Badge>
              )}
              <Button
                variant="quiet"
                icon={X}
                aria-label={intl.formatMessage({ id: 'report.remove' }, { name: nameOf(each) })}
                onPress={() => change({ series: series.filter((other) => other !== each) })}
              />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
