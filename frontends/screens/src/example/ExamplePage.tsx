import { usePathTo } from '@valvur/sdk';
import { Badge, LinkButton, Page, TileGrid } from '@valvur/ui';
import { FlaskConical, MonitorCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './ExamplePage.module.css';
import { SampleTile } from './SampleTile.tsx';

export function ExamplePage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <Page
      title={intl.formatMessage({ id: 'example.title' })}
      description={intl.formatMessage({ id: 'example.description' })}
      status={
        <Badge icon={FlaskConical}>
          <FormattedMessage id="example.sample" />
        </Badge>
      }
      actions={
        <LinkButton icon={MonitorCheck} to={pathTo('screenTest')}>
          <FormattedMessage id="check.title" />
        </LinkButton>
      }
    >
      <div className={styles.wall}>
        <TileGrid>
          <SampleTile id="serverRoom" shows="temperature" condition="alarm" />
          <SampleTile id="fridge" shows="temperature" />
          <SampleTile id="archive" shows="humidity" />
          <SampleTile id="loadingDoor" shows="door" />
          <SampleTile id="boilerRoom" shows="leak" />
          <SampleTile id="greenhouse" shows="temperature" condition="stale" />
        </TileGrid>
      </div>
    </Page>
  );
}
