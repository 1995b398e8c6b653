import { ReportType } from '@valvur/contracts';
import { useCan, usePathTo } from '@valvur/sdk';
import { EmptyState } from '@valvur/ui';
import { FileChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Link } from 'react-router';
import styles from './NoReports.module.css';
import { describeType } from './report-types.ts';

/** Offers each type of report to those who may save one. */
export function NoReports(): ReactNode {
  const intl = useIntl();
  const addPath = usePathTo()('addReport');
  const canWrite = useCan('reports:write');
  const types = ReportType.options.map((type) => describeType(intl, type));

  return (
    <>
      <EmptyState
        icon={FileChartColumn}
        title={intl.formatMessage({ id: 'reports.empty.title' })}
        description={intl.formatMessage({ id: canWrite ? 'reports.empty.choose' : 'reports.empty.ask' })}
      />
      {canWrite && (
        <div className={styles.types}>
          {types.map(({ id, icon: Icon, label, description }) => (
            <Link key={id} to={`${addPath}?type=${id}`} className={styles.type}>
              <Icon />
              <strong>{label}</strong>
              <span>{description}</span>
            </Link>
          ))}
        </div>
      )}
    </>
  );
}
