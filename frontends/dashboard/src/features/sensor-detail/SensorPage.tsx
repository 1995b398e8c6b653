import type { Sensor } from '@valvur/contracts';
import { ApiError, usePathTo } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { Badge, ButtonRow, Card, EmptyState, Page } from '@valvur/ui';
import { EyeOff, SearchX } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useParams } from 'react-router';
import { SwitchControl } from '../commands/SwitchControl.tsx';
import { useReadingFormat } from '../readings/reading-format.ts';
import { SensorActions } from '../sensor-settings/SensorActions.tsx';
import { useSensor } from '../sensors/sensor-queries.ts';
import { SensorStatusBadge } from '../sensors/SensorStatusBadge.tsx';
import { type LiveSensor, useLiveSensors } from '../sensors/useLiveSensors.ts';
import { SensorDetails } from './SensorDetails.tsx';

export function SensorPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const query = useSensor(useParams()['id']);
  const isGone = query.error instanceof ApiError && query.error.code === 'sensor_not_found';
  const found = isGone ? undefined : query.data;
  const page = useMemo(() => found && { items: [found], nextCursor: null }, [found]);
  const live = useLiveSensors({ ...query, data: page });
  const sensor = live.data?.items[0];

  return (
    <Page
      parent={{ to: pathTo('sensors'), label: intl.formatMessage({ id: 'sensors.title' }) }}
      title={sensor?.name ?? intl.formatMessage({ id: 'rule.sensor' })}
      status={sensor && <Badges sensor={sensor} />}
      description={sensor && <Whereabouts sensor={sensor} />}
      actions={
        sensor?.summary && (
          <ButtonRow key={sensor.id}>
            {sensor.switchable && <SwitchControl sensor={sensor} value={sensor.summary.valueOf('Switch')} />}
            <SensorActions sensor={sensor} summary={sensor.summary} />
          </ButtonRow>
        )
      }
    >
      {isGone ? (
        <Card>
          <EmptyState
            icon={SearchX}
            title={intl.formatMessage({ id: 'sensor.notFound.title' })}
            description={intl.formatMessage({ id: 'sensor.notFound.description' })}
          />
        </Card>
      ) : (
        <Loaded query={{ ...live, data: sensor?.summary }} height="28rem">
          {(summary) => sensor && <SensorDetails key={sensor.id} sensor={sensor} summary={summary} />}
        </Loaded>
      )}
    </Page>
  );
}

function Badges({ sensor: { summary, hidden } }: { sensor: LiveSensor }): ReactNode {
  return (
    <>
      {summary && <SensorStatusBadge status={summary.status} />}
      {hidden && (
        <Badge icon={EyeOff}>
          <FormattedMessage id="sensor.hidden" />
        </Badge>
      )}
    </>
  );
}

function Whereabouts({ sensor: { kinds, gatewayName, siteName } }: { sensor: Sensor }): ReactNode {
  return [useReadingFormat().sensorType(kinds), gatewayName, siteName].filter(Boolean).join(' · ');
}
