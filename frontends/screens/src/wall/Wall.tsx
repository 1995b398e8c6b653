import type { Language } from '@valvur/contracts';
import { LANGUAGES } from '@valvur/sdk';
import type { UiMessageId } from '@valvur/ui';
import { BellOff, LoaderCircle, MonitorOff } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { FormattedMessage, IntlProvider, useIntl } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';
import en from '../locale/wall/en.json';
import tr from '../locale/wall/tr.json';
import { AlarmTakeover } from './AlarmTakeover.tsx';
import { LinkWarning } from './LinkWarning.tsx';
import { tilesOf, unansweredAlarms } from './model/tiles.ts';
import type { WallData } from './model/wall-data.ts';
import { TilePages } from './TilePages.tsx';
import styles from './Wall.module.css';
import { WallHeader } from './WallHeader.tsx';
import { WallMessage } from './WallMessage.tsx';

/** Both are bundled: a screen's language can change while the server cannot be reached for a new file. */
const MESSAGES: Record<Language, typeof en> = { en, tr };

interface WallProps {
  data: WallData;
  now: number;
  language: Language;
  /** `preview` fills its parent, and leaves headings and announcements to the page around it. */
  place: 'window' | 'preview';
  /** Stands in the header, beside the clock. */
  children?: ReactNode;
}

/** A wall screen. All its sizes follow from its own, so it looks the same on a tablet, at 4K and in a preview. */
export function Wall({ data, now, language, place, children }: WallProps): ReactNode {
  const outer = useIntl().messages as Record<MessageId | UiMessageId, string>;
  const messages = useMemo(() => ({ ...outer, ...MESSAGES[language] }), [outer, language]);
  return (
    <IntlProvider locale={LANGUAGES[language].locale} messages={messages} timeZone={data.state?.timeZone}>
      <div
        className={styles.frame}
        lang={language}
        data-fills-window={place === 'window' || undefined}
        aria-hidden={place === 'preview' || undefined}
      >
        <WallContent data={data} now={now}>
          {children}
        </WallContent>
      </div>
    </IntlProvider>
  );
}

function WallContent({ data, now, children }: Omit<WallProps, 'language' | 'place'>): ReactNode {
  const { state, link, lostAt } = data;
  const tiles = tilesOf(data, now);
  const alarms = unansweredAlarms(tiles);
  const isCutOff = link === 'lost' || link === 'limited';

  if (link === 'gone') return <WallMessage icon={MonitorOff} topic="gone" isTitle />;
  if (!state && !isCutOff) return <WallMessage icon={LoaderCircle} topic="connecting" isTitle />;

  return (
    <div
      className={styles.wall}
      data-cut-off={isCutOff || undefined}
      data-alarm={alarms.length > 0 || undefined}
    >
      {state && (
        <WallHeader name={state.name} location={state.location} now={now}>
          {children}
        </WallHeader>
      )}
      {isCutOff && <LinkWarning link={link} lostAt={lostAt} now={now} isAlone={!state} />}
      {state?.alarmsKnown === false && !isCutOff && (
        <p className={styles.caution} role="alert">
          <BellOff />
          <FormattedMessage id="wall.alarmsUnknown" />
        </p>
      )}
      <AlarmTakeover alarms={alarms} now={now} />
      {tiles.length > 0 && <TilePages tiles={tiles} now={now} />}
      {state && tiles.length === 0 && <WallMessage icon={MonitorOff} topic="empty" />}
    </div>
  );
}
