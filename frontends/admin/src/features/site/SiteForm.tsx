import { publicSiteRoutes, type SiteSettings } from '@valvur/contracts';
import { LANGUAGE_IDS, useCommand } from '@valvur/sdk';
import { ErrorNotice, useDraft } from '@valvur/sdk/panel';
import {
  Button,
  FieldRow,
  Form,
  FormActions,
  FormCard,
  Section,
  Select,
  showToast,
  TextField,
  UnsavedGuard,
} from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { OfficeFields } from './OfficeFields.tsx';
import { isExample, parseSite, siteDraftOf } from './site-draft.ts';
import { TestimonialFields } from './TestimonialFields.tsx';

const ADDRESSES = ['salesEmail', 'supportEmail'] as const;

export function SiteForm({ settings }: { settings: SiteSettings }): ReactNode {
  const intl = useIntl();
  const update = useCommand(publicSiteRoutes.updateSiteSettings);
  const [savedDraft, setSavedDraft] = useState(() => siteDraftOf(settings));
  const form = useDraft(savedDraft, parseSite);
  const { draft, change, errorAt } = form;

  function finish(): void {
    setSavedDraft(draft);
    showToast({ message: intl.formatMessage({ id: 'site.saved' }) });
  }

  return (
    <Form onSubmit={() => form.submit((body) => update.mutate({ body }, { onSuccess: finish }))}>
      <Section title={<FormattedMessage id="site.mail" />}>
        <FormCard>
          <FieldRow>
            {ADDRESSES.map((name) => (
              <TextField
                key={name}
                type="email"
                label={intl.formatMessage({ id: `site.part.${name}` })}
                description={intl.formatMessage({
                  id: isExample(draft[name]) ? 'site.reachesNobody' : `site.hint.${name}`,
                })}
                value={draft[name]}
                error={errorAt(name)}
                onChange={(email) => change({ [name]: email })}
              />
            ))}
          </FieldRow>
          <Select
            label={intl.formatMessage({ id: 'site.staffLanguage' })}
            options={LANGUAGE_IDS.map((id) => ({ id, label: intl.formatMessage({ id: `language.${id}` }) }))}
            value={draft.staffLanguage}
            onChange={(staffLanguage) => change({ staffLanguage })}
          />
        </FormCard>
      </Section>
      <OfficeFields country="TR" form={form} />
      <OfficeFields country="EE" form={form} />
      <TestimonialFields form={form} />
      <ErrorNotice error={update.error} />
      <FormActions>
        <Button type="submit" variant="primary" isPending={update.isPending}>
          <FormattedMessage id="form.save" />
        </Button>
      </FormActions>
      {JSON.stringify(draft) !== JSON.stringify(savedDraft) && <UnsavedGuard />}
    </Form>
  );
}
