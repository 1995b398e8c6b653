import { Router } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Badge,
  Card,
  EmptyState,
  FailedState,
  Section,
  SENSOR_TYPES,
  SensorIcon,
  showToast,
  Skeleton,
  StaleState,
} from '../../src/index.ts';
import styles from '../Gallery.module.css';

const FIVE_MINUTES_AGO = Date.now() - 5 * 60_000;

export function States(): ReactNode {
  const retry = (): void => void showToast({ message: 'Trying again', type: 'info' });
  return (
    <>
      <Section title="States">
        <div className={styles.grid}>
          <Skeleton height="16rem" />
          <Card>
            <EmptyState icon={Router} title="Nothing yet" description="Say why, and offer the first step." />
          </Card>
          <Card>
            <FailedState title="This could not be loaded" description="Name the cause." onRetry={retry} />
          </Card>
        </div>
        <StaleState updatedAt={FIVE_MINUTES_AGO} onRetry={retry} />
        <p>What follows a stale state is dimmed.</p>
      </Section>
      <Section title="Sensor icons" status={<Badge icon={Router}>The last has none</Badge>}>
        <div className={styles.row}>
          {[...SENSOR_TYPES, 'radiation'].map((type) => (
            <SensorIcon key={type} type={type} label={type} />
          ))}
        </div>
      </Section>
    </>
  );
}
