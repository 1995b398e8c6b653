import { type Screen, screenRoutes } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { FormCard, Notice, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import styles from './Editor.module.css';
import { Preview, PREVIEW_FRESHNESS } from './Preview.tsx';
import { draftOf } from './screen-draft.ts';
import { SensorOrder } from './SensorOrder.tsx';
import { ShareCard } from './ShareCard.tsx';

/** For a member who may open a screen but not change it. */
export function ReadOnlyScreen({ screen }: { screen: Screen }): ReactNode {
  const display = useResource(screenRoutes.getDisplay, { params: { code: screen.code } }, PREVIEW_FRESHNESS);
  return (
    <>
      <Notice>
        <FormattedMessage id="screen.readOnly" />
      </Notice>
      <div className={styles.columns}>
        <Section title={<FormattedMessage id="screen.sensors" />}>
          <FormCard>
            <SensorOrder sensors={draftOf(screen).sensors} />
          </FormCard>
        </Section>
        <div className={styles.side}>
          <Preview query={display} isEmpty={false} />
          <ShareCard screen={screen} />
        </div>
      </div>
    </>
  );
}
