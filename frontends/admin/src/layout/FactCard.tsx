import { Card, type Fact, FactList } from '@valvur/ui';
import type { ReactNode } from 'react';
import styles from './FactCard.module.css';

/** Facts in columns that are wide enough for an e-mail address. */
export function FactCard({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <div className={styles.wide}>
      <Card>
        <FactList facts={facts} />
      </Card>
    </div>
  );
}
