import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { TROUBLE_ICONS } from './marks.ts';
import { type Tile, troubleOf, TROUBLES } from './model/tiles.ts';
import styles from './TilePages.module.css';

/** Which page shows, and what is wrong on the others. */
export function PageIndicator({ pages, current }: { pages: Tile[][]; current: number }): ReactNode {
  const elsewhere = Object.groupBy(pages.toSpliced(current, 1).flat(), (tile) => troubleOf(tile) ?? 'none');
  const troubles = TROUBLES.filter((trouble) => elsewhere[trouble]);

  return (
    <div className={styles.indicator}>
      <p className={styles.group}>
        <FormattedMessage id="wall.page" values={{ page: current + 1, pages: pages.length }} />
        {pages.map(([first], page) => (
          <span key={first?.sensor.id} className={styles.dot} data-current={page === current || undefined} />
        ))}
      </p>
      {troubles.length > 0 && (
        <p className={styles.group}>
          <FormattedMessage id="wall.elsewhere" />
          {troubles.map((trouble) => {
            const Icon = TROUBLE_ICONS[trouble];
            return (
              <span key={trouble} className={styles.count} data-trouble={trouble}>
                <Icon />
                <FormattedMessage
                  id={`wall.count.${trouble}`}
                  values={{ count: elsewhere[trouble]?.length }}
                />
              </span>
            );
          })}
        </p>
      )}
    </div>
  );
}
