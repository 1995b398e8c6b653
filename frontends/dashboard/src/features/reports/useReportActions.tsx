import { type Report, reportRoutes } from '@valvur/contracts';
import { useCan, usePathTo } from '@valvur/sdk';
import type { MenuAction } from '@valvur/ui';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { RemovalDialog } from '../../forms/RemovalDialog.tsx';

interface ReportActions {
  /** None for a member who may only read. */
  actionsOf: (report: Report) => MenuAction[];
  dialog: ReactNode;
}

export function useReportActions(onDeleted?: () => void): ReportActions {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const canWrite = useCan('reports:write');
  const [deleted, setDeleted] = useState<Report>();

  function actionsOf(report: Report): MenuAction[] {
    if (!canWrite) return [];
    return [
      {
        label: intl.formatMessage({ id: 'report.edit' }),
        icon: Pencil,
        onAction: () => void navigate(pathTo('editReport', { id: report.id })),
      },
      {
        label: intl.formatMessage({ id: 'report.delete' }),
        icon: Trash2,
        isDestructive: true,
        onAction: () => setDeleted(report),
      },
    ];
  }

  const dialog = deleted && (
    <RemovalDialog
      subject="report"
      name={deleted.name}
      route={reportRoutes.deleteReport}
      request={{ params: { id: deleted.id } }}
      onRemoved={onDeleted}
      onClose={() => setDeleted(undefined)}
    />
  );
  return { actionsOf, dialog };
}
