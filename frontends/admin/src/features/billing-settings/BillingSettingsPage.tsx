import { type BillingSettings, catalogueRoutes } from '@valvur/contracts';
import { useLanguage, useResource } from '@valvur/sdk';
import { freshData, Loaded, useDraft } from '@valvur/sdk/panel';
import { FormCard, Section, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { BillingToday } from '../../forms/BillingToday.tsx';
import { SettingsForm } from '../../forms/SettingsForm.tsx';
import { Stack } from '../../layout/Stack.tsx';
import { TabbedPage } from '../../layout/TabbedPage.tsx';
import { SampleNotice } from './SampleNotice.tsx';
import { SellerFields } from './SellerFields.tsx';
import { parseSettings, type SettingsDraft, settingsDraftOf } from './settings-draft.ts';
import { VatRateFields } from './VatRateFields.tsx';

export function BillingSettingsPage(): ReactNode {
  const intl = useIntl();
  const query = useResource(catalogueRoutes.getBillingSettings, {});
  return (
    <TabbedPage
      area="offer"
      title={intl.formatMessage({ id: 'sellers.title' })}
      description={intl.formatMessage({ id: 'sellers.description' })}
    >
      <Stack isNarrow>
        <SampleNotice />
        <Loaded query={{ ...query, data: freshData(query) }} height="24rem">
          {(settings) => (
            <BillingToday>
              {(today) => <BillingSettingsForm settings={settings} today={today} />}
            </BillingToday>
          )}
        </Loaded>
      </Stack>
    </TabbedPage>
  );
}

function BillingSettingsForm({ settings, today }: { settings: BillingSettings; today: string }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const form = useDraft(settingsDraftOf(settings, language), (draft: SettingsDraft) =>
    parseSettings(draft, today),
  );

  return (
    <SettingsForm form={form}>
      <SellerFields office="TR" form={form} />
      <SellerFields office="EE" form={form} />
      <VatRateFields form={form} />
      <Section title={intl.formatMessage({ id: 'sellers.paymentTerm' })}>
        <FormCard>
          <TextField
            label={intl.formatMessage({ id: 'sellers.paymentDays' })}
            description={intl.formatMessage({ id: 'sellers.paymentDaysHint' })}
            inputMode="numeric"
            value={form.draft.paymentDays}
            error={form.errorAt('paymentDays')}
            onChange={(paymentDays) => form.change({ paymentDays })}
          />
        </FormCard>
      </Section>
    </SettingsForm>
  );
}
