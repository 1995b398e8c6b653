import { readingKind } from '@valvur/contracts';
import { useCompany } from '@valvur/sdk';
import type { DraftFields } from '@valvur/sdk/panel';
import { Button, ButtonRow, FieldRow, FormText, NumberField, Select } from '@valvur/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { SiteLimitField } from '../sites/SiteLimitField.tsx';
import { needsBands } from './fitting-kinds.ts';
import type { ReportDraft } from './report-draft.ts';
import { SeriesField } from './SeriesField.tsx';

const MOST_BAND_LIMITS = 6;

type Fields = DraftFields<ReportDraft>;

/** What the report is about: the fields that differ from type to type. */
export function TypeFields(fields: Fields): ReactNode {
  const { type, series } = fields.draft;
  if (type === 'alarms') return <SiteFields {...fields} />;
  return (
    <>
      <SeriesField {...fields} />
      {needsBands(type, series) && <BandFields {...fields} />}
      {type === 'cold_chain' && <RangeFields {...fields} />}
      {type === 'energy' && <TariffFields {...fields} />}
    </>
  );
}

function SiteFields({ draft, errorOf, change }: Fields): ReactNode {
  const intl = useIntl();
  const ownSiteIds = useCompany()?.siteIds ?? null;
  return (
    <>
      <FormText>
        <FormattedMessage id="report.sites.about" />
      </FormText>
      <SiteLimitField
        description={intl.formatMessage({ id: ownSiteIds ? 'report.sites.own' : 'report.sites.limit' })}
        value={draft.siteIds}
        error={errorOf('siteIds')}
        onChange={(siteIds) => change({ siteIds: siteIds ?? ownSiteIds })}
      />
    </>
  );
}

function BandFields({ draft: { bands, series }, errorOf, change }: Fields): ReactNode {
  const intl = useIntl();
  const unit = series[0] && readingKind(series[0].kind).unit;
  return (
    <>
      <FormText>
        <FormattedMessage id="report.bands.about" />
      </FormText>
      <FieldRow>
        {bands.map((text, index) => (
          <NumberField
            key={index}
            label={intl.formatMessage({ id: 'report.bands.limit' }, { number: index + 1 })}
            unit={unit}
            value={text}
            error={index === bands.length - 1 ? errorOf('bands') : undefined}
            onChange={(typed) => change({ bands: bands.with(index, typed) })}
          />
        ))}
      </FieldRow>
      {bands.length < MOST_BAND_LIMITS && (
        <ButtonRow>
          <Button variant="quiet" icon={Plus} onPress={() => change({ bands: [...bands, ''] })}>
            <FormattedMessage id="report.bands.add" />
          </Button>
        </ButtonRow>
      )}
    </>
  );
}

function RangeFields({ draft, errorOf, change }: Fields): ReactNode {
  const intl = useIntl();
  return (
    <FieldRow>
      {(['min', 'max'] as const).map((end) => (
        <NumberField
          key={end}
          label={intl.formatMessage({ id: `report.range.${end}` })}
          unit="°C"
          value={draft[end]}
          error={errorOf(end)}
          onChange={(text) => change({ [end]: text })}
        />
      ))}
    </FieldRow>
  );
}

function TariffFields({ draft, errorOf, change }: Fields): ReactNode {
  const intl = useIntl();
  return (
    <FieldRow>
      <NumberField
        label={intl.formatMessage({ id: 'report.price' })}
        description={intl.formatMessage({ id: 'report.price.about' })}
        isNeverNegative
        value={draft.price}
        error={errorOf('price')}
        onChange={(price) => change({ price })}
      />
      <Select
        label={intl.formatMessage({ id: 'report.currency' })}
        options={(['TRY', 'EUR'] as const).map((id) => ({
          id,
          label: intl.formatMessage({ id: `report.currency.${id}` }),
        }))}
        value={draft.currency}
        onChange={(currency) => change({ currency })}
      />
    </FieldRow>
  );
}
