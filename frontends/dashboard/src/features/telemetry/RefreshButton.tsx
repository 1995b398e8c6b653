import { useIsFetching } from '@tanstack/react-query';
import { telemetryLogRoutes } from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';
import { Button } from '@valvur/ui';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const READINGS = { queryKey: [telemetryLogRoutes.listTelemetry.path] };

export function RefreshButton(): ReactNode {
  const { refresher } = usePlatform();
  return (
    <Button
      icon={RotateCw}
      isPending={useIsFetching(READINGS) > 0}
      onPress={() => refresher.refresh(READINGS)}
    >
      <FormattedMessage id="telemetry.refresh" />
    </Button>
  );
}
