import { accountRoutes, type ProofOfPresence } from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';
import { Button, Form, FormActions, Modal, Notice, saveFile, showToast } from '@valvur/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useAuthAction } from '../auth/actions.ts';
import { Failure } from '../auth/Failure.tsx';
import { useFields } from '../forms/useFields.ts';
import { ProofField, useProof } from '../password/ProofField.tsx';
import { DialogButton, Row, RowFailure } from '../settings/Row.tsx';

/** The settings' rows for taking one's data away, and for erasing it. */
export function AccountData(): ReactNode {
  const intl = useIntl();
  const { api } = usePlatform();
  const download = useAuthAction(async () =>
    saveAsJson('valvur-account.json', await api.call(accountRoutes.exportAccount, {})),
  );

  return (
    <>
      <Row
        title={intl.formatMessage({ id: 'export.title' })}
        detail={intl.formatMessage({ id: 'export.detail' })}
      >
        <Button icon={Download} isPending={download.isPending} onPress={() => download.mutate()}>
          <FormattedMessage id="export.action" />
        </Button>
      </Row>
      <RowFailure error={download.error} />
      <Row
        title={intl.formatMessage({ id: 'deletion.title' })}
        detail={intl.formatMessage({ id: 'deletion.detail' })}
      >
        <DialogButton label="deletion.action" dialog={DeletionDialog} />
      </Row>
    </>
  );
}

function DeletionDialog({ onClose }: { onClose: () => void }): ReactNode {
  const intl = useIntl();
  const { api, session } = usePlatform();
  const proof = useProof();
  const { field, submit } = useFields({ proof: proof.rule });
  const erase = useAuthAction(async (_auth, body: ProofOfPresence) => {
    await api.call(accountRoutes.deleteAccount, { body });
    showToast({ message: intl.formatMessage({ id: 'deletion.done' }) });
    await session.abandon();
  });

  function confirm(body: ProofOfPresence): void {
    if (!erase.isPending) erase.mutate(body);
  }

  return (
    <Modal title={intl.formatMessage({ id: 'deletion.action' })} size="small" onClose={onClose}>
      <Form onSubmit={submit(({ proof: body }) => confirm(body))}>
        <Failure error={erase.error} />
        <Notice tone="warning">
          <FormattedMessage id="deletion.warning" />
        </Notice>
        <ProofField proof={proof} field={field('proof')} />
        <FormActions>
          <Button isDisabled={erase.isPending} onPress={onClose}>
            <FormattedMessage id="ui.delete.no" />
          </Button>
          <Button type="submit" variant="danger" isPending={erase.isPending}>
            <FormattedMessage id="ui.delete.yes" />
          </Button>
        </FormActions>
      </Form>
    </Modal>
  );
}

function saveAsJson(fileName: string, content: unknown): void {
  saveFile(new Blob([JSON.stringify(content, undefined, 2)], { type: 'application/json' }), fileName);
}
