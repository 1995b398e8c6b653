import type { Display } from '@valvur/contracts';
import type { Freshness } from '@valvur/sdk';
import { type Loadable, Loaded } from '@valvur/sdk/panel';
import { Card, EmptyState, Section, SegmentedControl } from '@valvur/ui';
import { Monitor } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { seriesOf } from '../wall/model/wall-data.ts';
import { useTick } from '../wall/useTick.ts';
import { Wall } from '../wall/Wall.tsx';
import styles from './Editor.module.css';

export const PREVIEW_FRESHNESS = { pollMs: 5000 } satisfies Freshness;

const ORIENTATIONS = ['landscape', 'portrait'] as const;

/** The wall itself, small. */
export function Preview({ query, isEmpty }: { query: Loadable<Display>; isEmpty: boolean }): ReactNode {
  const intl = useIntl();
  const [orientation, setOrientation] = useState<(typeof ORIENTATIONS)[number]>('landscape');
  const title = intl.formatMessage({ id: 'preview.title' });

  return (
    <Section
      title={title}
      actions={
        <SegmentedControl
          label={intl.formatMessage({ id: 'preview.orientation' })}
          options={ORIENTATIONS.map((id) => ({ id, label: intl.formatMessage({ id: `preview.${id}` }) }))}
          value={orientation}
          onChange={setOrientation}
        />
      }
    >
      {isEmpty ? (
        <Card>
          <EmptyState
            icon={Monitor}
            title={intl.formatMessage({ id: 'preview.empty.title' })}
            description={intl.formatMessage({ id: 'preview.empty.text' })}
          />
        </Card>
      ) : (
        <Loaded query={query} height="18rem">
          {(display) => (
            <div className={styles.display} data-orientation={orientation}>
              <FetchedWall
                display={display}
                fetchedAt={query.dataUpdatedAt}
                hasFailed={query.error !== null}
              />
            </div>
          )}
        </Loaded>
      )}
    </Section>
  );
}

interface FetchedWallProps {
  display: Display;
  /** By the device's clock. There is none while an earlier answer stands in. */
  fetchedAt: number | undefined;
  hasFailed: boolean;
}

function FetchedWall({ display, fetchedAt, hasFailed }: FetchedWallProps): ReactNode {
  const deviceNow = useTick(Date.now);
  return (
    <Wall
      data={{ link: hasFailed ? 'lost' : 'live', state: display, series: seriesOf(display) }}
      now={Date.parse(display.now) + (fetchedAt ? deviceNow - fetchedAt : 0)}
      language={display.language}
      place="preview"
    />
  );
}
