import { screenRoutes } from '@valvur/contracts';
import { useCan, useCommand, useLanguage, usePathTo } from '@valvur/sdk';
import { useAnnounceChange } from '@valvur/sdk/panel';
import { AFTER_SAVING, Notice, Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { emptyDraft } from './screen-draft.ts';
import { ScreenForm } from './ScreenForm.tsx';

export function AddScreenPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const announce = useAnnounceChange();
  const language = useLanguage();
  const canWrite = useCan('screens:write');
  const create = useCommand(screenRoutes.createScreen);

  return (
    <Page
      title={intl.formatMessage({ id: 'screen.add' })}
      parent={{ to: pathTo('screens'), label: intl.formatMessage({ id: 'screens.title' }) }}
    >
      {canWrite ? (
        <ScreenForm
          saved={emptyDraft(language)}
          command={create}
          onSave={(body) =>
            create.mutate(
              { body },
              {
                onSuccess: ({ id, name }) => {
                  announce(intl.formatMessage({ id: 'screen.saved' }, { name }));
                  void navigate(pathTo('screen', { id }), AFTER_SAVING);
                },
              },
            )
          }
        />
      ) : (
        <Notice>
          <FormattedMessage id="screen.readOnly" />
        </Notice>
      )}
    </Page>
  );
}
