import { formatDuration } from '@valvur/ui';
import { CircleHelp, LoaderCircle, type LucideIcon, UserCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { TROUBLE_ICONS } from './marks.ts';
import type { Tile, Trust } from './model/tiles.ts';
import styles from './WallTile.module.css';

const TRUST_ICONS: Record<Exclude<Trust, 'current'>, LucideIcon> = {
  ...TROUBLE_ICONS,
  unconfirmed: CircleHelp,
  loading: LoaderCircle,
};

/** What is wrong with a tile, in shapes and words. An alarm and an old value are each said. */
export function TileMarks({ tile: { alarm, trust, ageMs } }: { tile: Tile }): ReactNode {
  const intl = useIntl();
  const AlarmIcon = alarm?.acknowledged ? UserCheck : TROUBLE_ICONS.alarm;
  const TrustIcon = trust === 'current' ? undefined : TRUST_ICONS[trust];
  return (
    <>
      {alarm && (
        <p className={styles.mark} data-mark="alarm">
          <AlarmIcon />
          <FormattedMessage id={alarm.acknowledged ? 'wall.alarm.acknowledged' : 'wall.alarm.firing'} />
        </p>
      )}
      {TrustIcon && trust !== 'current' && (
        <p className={styles.mark} data-mark={trust}>
          <TrustIcon />
          <FormattedMessage id={`wall.trust.${trust}`} />
          {ageMs !== undefined && (
            <span className={styles.age}>
              <FormattedMessage id="wall.age" values={{ duration: formatDuration(intl, ageMs) }} />
            </span>
          )}
        </p>
      )}
    </>
  );
}
