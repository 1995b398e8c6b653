import { catalogueRoutes, type Promotion } from '@valvur/contracts';
import { useLanguage, useResource } from '@valvur/sdk';
import { freshData, Loaded, useDraft } from '@valvur/sdk/panel';
import { Checkbox, DateField, FieldRow, FormCard, Notice, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { BillingToday } from '../../forms/BillingToday.tsx';
import { SettingsForm } from '../../forms/SettingsForm.tsx';
import { Stack } from '../../layout/Stack.tsx';
import { TabbedPage } from '../../layout/TabbedPage.tsx';
import { parsePromotion, promotionDraftOf } from './promotion-draft.ts';

export function PromotionPage(): ReactNode {
  const intl = useIntl();
  const query = useResource(catalogueRoutes.getBillingSettings, {});
  return (
    <TabbedPage
      area="offer"
      title={intl.formatMessage({ id: 'promotion.title' })}
      description={intl.formatMessage({ id: 'promotion.description' })}
    >
      <Stack isNarrow>
        <Loaded query={{ ...query, data: freshData(query) }} height="16rem">
          {({ promotion }) => (
            <BillingToday>{(today) => <PromotionForm promotion={promotion} today={today} />}</BillingToday>
          )}
        </Loaded>
      </Stack>
    </TabbedPage>
  );
}

function phaseOf(promotion: Promotion | null, today: string): 'none' | 'coming' | 'running' | 'over' {
  if (!promotion) return 'none';
  if (today < promotion.startsOn) return 'coming';
  return today > promotion.endsOn ? 'over' : 'running';
}

function PromotionForm({ promotion, today }: { promotion: Promotion | null; today: string }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const form = useDraft(promotionDraftOf(promotion, today, language), parsePromotion);
  const { draft, change, errorAt } = form;

  return (
    <SettingsForm form={form}>
      <Notice>
        <FormattedMessage id={`promotion.phase.${phaseOf(promotion, today)}`} />
      </Notice>
      <FormCard>
        <Checkbox
          description={intl.formatMessage({ id: 'promotion.onHint' })}
          isSelected={draft.isOn}
          onChange={(isOn) => change({ isOn })}
        >
          <FormattedMessage id="promotion.on" />
        </Checkbox>
        {draft.isOn && (
          <FieldRow>
            <TextField
              label={intl.formatMessage({ id: 'offers.discount' })}
              inputMode="decimal"
              value={draft.percent}
              error={errorAt('promotion.percent')}
              onChange={(percent) => change({ percent })}
            />
            <DateField
              label={intl.formatMessage({ id: 'promotion.startsOn' })}
              value={draft.startsOn}
              error={errorAt('promotion.startsOn')}
              onChange={(startsOn) => change({ startsOn })}
            />
            <DateField
              label={intl.formatMessage({ id: 'promotion.endsOn' })}
              value={draft.endsOn}
              error={errorAt('promotion.endsOn')}
              onChange={(endsOn) => change({ endsOn })}
            />
          </FieldRow>
        )}
      </FormCard>
    </SettingsForm>
  );
}
