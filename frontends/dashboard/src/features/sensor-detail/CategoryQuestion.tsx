import type { Sensor } from '@valvur/contracts';
import { Card, EmptyState } from '@valvur/ui';
import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { CategoryMenu } from '../sensors/CategoryMenu.tsx';

export function CategoryQuestion({ sensor }: { sensor: Sensor }): ReactNode {
  const intl = useIntl();
  return (
    <Card>
      <EmptyState
        icon={CircleHelp}
        tone="warning"
        title={intl.formatMessage({ id: 'sensor.needsCategory.title' })}
        description={intl.formatMessage({ id: 'sensor.needsCategory.description' })}
        action={<CategoryMenu sensor={sensor} />}
      />
    </Card>
  );
}
