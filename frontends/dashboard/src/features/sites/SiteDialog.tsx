import { type Site, type SiteDetails, siteRoutes } from '@valvur/contracts';
import { useCommand, useCompany } from '@valvur/sdk';
import { FormDialog, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import { TextField, TimeZoneSelect } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { draftOfSite, parseSite } from './site-draft.ts';

/** Edits the site, or without one adds a new one. */
export function SiteDialog({ site, onClose }: { site?: Site; onClose: () => void }): ReactNode {
  const intl = useIntl();
  const create = useCommand(siteRoutes.createSite);
  const update = useCommand(siteRoutes.updateSite);
  const announce = useAnnounceChange();
  const blank = { name: '', address: '', coordinates: '', timeZone: useCompany()?.timeZone };
  const { draft, change, errorOf, submit } = useDraft(site ? draftOfSite(site) : blank, parseSite);

  function save(body: SiteDetails): void {
    if (site) update.mutate({ params: { id: site.id }, body }, { onSuccess: finish });
    else create.mutate({ body }, { onSuccess: finish });
  }

  function finish({ name }: Site): void {
    announce(intl.formatMessage({ id: 'site.saved' }, { name }));
    onClose();
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: site ? 'site.edit' : 'site.add' })}
      submitLabel={intl.formatMessage({ id: 'form.save' })}
      command={site ? update : create}
      onSubmit={() => submit(save)}
      onClose={onClose}
    >
      <TextField
        label={intl.formatMessage({ id: 'form.name' })}
        placeholder={intl.formatMessage({ id: 'site.name.example' })}
        value={draft.name}
        error={errorOf('name')}
        onChange={(name) => change({ name })}
      />
      <TextField
        label={intl.formatMessage({ id: 'site.address' })}
        value={draft.address}
        error={errorOf('address')}
        onChange={(address) => change({ address })}
      />
      <TextField
        label={intl.formatMessage({ id: 'site.coordinates' })}
        description={intl.formatMessage({ id: 'site.coordinates.description' })}
        value={draft.coordinates}
        error={errorOf('coordinates')}
        onChange={(coordinates) => change({ coordinates })}
      />
      <TimeZoneSelect
        label={intl.formatMessage({ id: 'form.timeZone' })}
        value={draft.timeZone}
        error={errorOf('timeZone')}
        onChange={(timeZone) => change({ timeZone })}
      />
    </FormDialog>
  );
}
