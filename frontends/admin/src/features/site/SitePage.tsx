import { publicSiteRoutes, type SiteSettings } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { freshData, Loaded } from '@valvur/sdk/panel';
import { Notice, Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Stack } from '../../layout/Stack.tsx';
import { LegalTexts } from './LegalTexts.tsx';
import { samplePartsOf } from './site-draft.ts';
import { SiteForm } from './SiteForm.tsx';

export function SitePage(): ReactNode {
  const intl = useIntl();
  const query = useResource(publicSiteRoutes.getSiteSettings, {});
  return (
    <Page
      title={intl.formatMessage({ id: 'site.title' })}
      description={intl.formatMessage({ id: 'site.description' })}
    >
      <Stack isNarrow>
        <Loaded query={{ ...query, data: freshData(query) }} height="24rem">
          {(settings) => (
            <>
              <SampleNotice settings={settings} />
              <SiteForm settings={settings} />
            </>
          )}
        </Loaded>
        <LegalTexts />
      </Stack>
    </Page>
  );
}

function SampleNotice({ settings }: { settings: SiteSettings }): ReactNode {
  const intl = useIntl();
  const parts = samplePartsOf(settings).map((part) => intl.formatMessage({ id: `site.part.${part}` }));
  if (parts.length === 0) return null;
  return (
    <Notice tone="warning">
      {intl.formatMessage({ id: 'site.samples' }, { parts: intl.formatList(parts) })}
    </Notice>
  );
}
