import { type Language, type Report, reportFaults, type ReportPeriod } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { type ParsedDraft, useDraft } from '@valvur/sdk/panel';
import { Button, Form } from '@valvur/ui';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { parsePeriod, type PeriodDraft, periodDraftOf } from '../reports/period-draft.ts';
import { PeriodFields } from '../reports/PeriodFields.tsx';
import styles from './ReportPage.module.css';

interface Trial {
  period: PeriodDraft;
}

/** Runs the report over any period, and leaves the saved one as it is. */
export function PeriodForm({
  report,
  onRun,
}: {
  report: Report;
  onRun: (period: ReportPeriod) => void;
}): ReactNode {
  const language = useLanguage();
  const { draft, errorOf, change, submit } = useDraft(
    { period: periodDraftOf(report.period) },
    (trial: Trial) => parseTrial(trial, report, language),
  );

  return (
    <Form onSubmit={() => submit(onRun)}>
      <div className={styles.period}>
        <PeriodFields
          value={draft.period}
          error={errorOf('period')}
          onChange={(period) => change({ period })}
        />
        <Button type="submit" icon={RotateCw}>
          <FormattedMessage id="run.start" />
        </Button>
      </div>
    </Form>
  );
}

function parseTrial(trial: Trial, report: Report, language: Language): ParsedDraft<Trial, ReportPeriod> {
  const { value: period, error } = parsePeriod(trial.period, language);
  if (error) return { errors: { period: error } };
  const fault = reportFaults({ ...report, period }).find(({ path }) => path === 'period');
  return fault ? { errors: { period: `report.fault.${fault.code}` } } : { value: period, errors: {} };
}
