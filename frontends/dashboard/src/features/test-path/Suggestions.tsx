import { Loaded } from '@valvur/sdk/panel';
import { Button, Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import { useAllRules } from '../rules/rule-queries.ts';
import type { HintProps } from '../test-sender/TestForm.tsx';
import styles from './Suggestions.module.css';
import { suggestionsFor } from './tripping.ts';

/** For each rule that a test can trip, a button that fills in a reading which does. */
export function Suggestions({ sensorId, change }: HintProps): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const rules = useAllRules({ sensorId });
  const typed = (value: number): string =>
    intl.formatNumber(value, { useGrouping: false, maximumFractionDigits: 20 });

  return (
    <Loaded query={{ ...rules, data: rules.data && suggestionsFor(rules.data) }} height="2.25rem">
      {(suggestions) =>
        suggestions.length === 0 ? (
          <Notice tone="warning">
            <FormattedMessage id="testPath.noSuggestion" />
          </Notice>
        ) : (
          suggestions.map(({ rule, kind, value }) => (
            <div key={rule.id} className={styles.suggestion}>
              <Button onPress={() => change({ kind, value: typed(value) })}>
                <FormattedMessage
                  id="testPath.suggestion.use"
                  values={{ value: format.exact(kind, value) }}
                />
              </Button>
              <FormattedMessage
                id="testPath.suggestion"
                values={{ rule: rule.name, label: format.label(kind) }}
                tagName="p"
              />
            </div>
          ))
        )
      }
    </Loaded>
  );
}
