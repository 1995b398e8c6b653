import { Card, type Fact, FactList } from '@valvur/ui';
import type { ReactNode } from 'react';
import styles from './Revenue.module.css';

/** A report's few headline numbers. */
export function Figures({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <div className={styles.figures}>
      <Card>
        <FactList facts={facts} />
      </Card>
    </div>
  );
}
