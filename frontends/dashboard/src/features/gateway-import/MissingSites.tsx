import { useMutation } from '@tanstack/react-query';
import { siteRoutes } from '@valvur/contracts';
import { useCompany, usePlatform } from '@valvur/sdk';
import { ErrorNotice } from '@valvur/sdk/panel';
import { Button, FormActions, Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

interface MissingSitesProps {
  names: string[];
  /** Also after a failure, since some may have been added before it. */
  onTried: () => void;
}

/** Offers to add the sites that a file names and the company lacks. All are listed, so a misspelling shows. */
export function MissingSites({ names, onTried }: MissingSitesProps): ReactNode {
  const intl = useIntl();
  const { api } = usePlatform();
  const timeZone = useCompany()?.timeZone;
  const add = useMutation({
    mutationFn: async (zone: string) => {
      for (const name of names) await api.call(siteRoutes.createSite, { body: { name, timeZone: zone } });
    },
    onSettled: onTried,
  });
  const count = names.length;
  if (count === 0 || !timeZone) return null;

  return (
    <>
      <Notice tone="warning">
        <FormattedMessage
          id="import.sites.missing"
          values={{ count, timeZone, names: intl.formatList(names) }}
        />
      </Notice>
      <ErrorNotice error={add.error} />
      <FormActions>
        <Button variant="primary" isPending={add.isPending} onPress={() => add.mutate(timeZone)}>
          <FormattedMessage id="import.sites.add" values={{ count }} />
        </Button>
      </FormActions>
    </>
  );
}
