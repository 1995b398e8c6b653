import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { screenRoutes } from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Preview, PREVIEW_FRESHNESS } from './Preview.tsx';
import { detailsOf, type ScreenDraft } from './screen-draft.ts';

/** Only the choice of sensors needs the server. What is typed shows at once, valid or not. */
export function DraftPreview({ draft }: { draft: ScreenDraft }): ReactNode {
  const intl = useIntl();
  const { api } = usePlatform();
  const { name, location, language, sensorIds } = detailsOf(draft);
  const untitled = intl.formatMessage({ id: 'preview.untitled' });
  const query = useQuery({
    queryKey: [screenRoutes.previewScreen.path, sensorIds],
    queryFn: ({ signal }) =>
      api.call(screenRoutes.previewScreen, { body: { name: untitled, language, sensorIds } }, signal),
    enabled: sensorIds.length > 0,
    placeholderData: keepPreviousData,
    refetchInterval: PREVIEW_FRESHNESS.pollMs,
    gcTime: 0,
  });
  const data = query.data && { ...query.data, name: name.trim() || untitled, location, language };
  return <Preview query={{ ...query, data }} isEmpty={sensorIds.length === 0} />;
}
