import { useMutation } from '@tanstack/react-query';
import { auditRoutes } from '@valvur/contracts';
import { type Freshness, usePlatform } from '@valvur/sdk';
import { ErrorNotice, ListTable, usePagedList } from '@valvur/sdk/panel';
import { Button, EmptyState, Page, saveFile, showToast, useTableView, useTimeZone } from '@valvur/ui';
import { Download, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { restricted } from '../../access/restricted.tsx';
import { auditFilterOf, AuditView } from './audit-view.ts';
import { AuditFilterBar } from './AuditFilterBar.tsx';
import { useAuditColumns } from './useAuditColumns.ts';

/** An entry is written a moment after its event, so the event's own cue would come too early. */
const FRESHNESS: Freshness = { pollMs: 10_000 };

export const AuditPage = restricted('audit:read', 'audit.title', AuditTrail);

function AuditTrail(): ReactNode {
  const intl = useIntl();
  const { api } = usePlatform();
  const view = useTableView(AuditView.shape);
  const filter = auditFilterOf(view.values, useTimeZone());
  const list = usePagedList(auditRoutes.listAudit, { ...view, values: filter }, FRESHNESS);
  const columns = useAuditColumns();
  const title = intl.formatMessage({ id: 'audit.title' });
  const download = useMutation({
    mutationFn: () => api.download(auditRoutes.exportAudit, { query: filter }),
    onSuccess: (csv) => {
      saveFile(csv, intl.formatMessage({ id: 'audit.fileName' }));
      showToast({ message: intl.formatMessage({ id: 'audit.exported' }) });
    },
    gcTime: 0,
  });

  return (
    <Page
      title={title}
      description={intl.formatMessage({ id: 'audit.description' })}
      actions={
        <Button icon={Download} isPending={download.isPending} onPress={() => download.mutate()}>
          <FormattedMessage id="audit.export" />
        </Button>
      }
    >
      <ErrorNotice error={download.error} />
      <AuditFilterBar view={view} />
      <ListTable
        label={title}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ number }) => String(number)}
        empty={
          <EmptyState
            icon={ScrollText}
            title={intl.formatMessage({ id: 'audit.empty.title' })}
            description={intl.formatMessage({ id: 'audit.empty.description' })}
          />
        }
      />
    </Page>
  );
}
