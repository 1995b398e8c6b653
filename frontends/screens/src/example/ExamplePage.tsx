import { useLanguage } from '@valvur/sdk';
import { DocumentTitle } from '@valvur/ui';
import { FlaskConical } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useTick } from '../wall/useTick.ts';
import { Wall } from '../wall/Wall.tsx';
import styles from './ExamplePage.module.css';
import { sampleWall, type SampleWords } from './samples.ts';

export function ExamplePage(): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const now = useTick(Date.now);
  const [isAcknowledged, setAcknowledged] = useState(true);
  const words: SampleWords = {
    language,
    name: intl.formatMessage({ id: 'example.title' }),
    location: intl.formatMessage({ id: 'example.description' }),
    ruleName: intl.formatMessage({ id: 'example.rule' }),
    placeOf: (id) => intl.formatMessage({ id: `example.place.${id}` }),
  };

  return (
    <Wall data={sampleWall(words, isAcknowledged, now)} now={now} language={language} place="window">
      <DocumentTitle title={words.name} />
      <p className={styles.label}>
        <FlaskConical />
        {intl.formatMessage({ id: 'example.sample' })}
      </p>
      <button type="button" className={styles.button} onClick={() => setAcknowledged(!isAcknowledged)}>
        {intl.formatMessage({ id: isAcknowledged ? 'example.showAlarm' : 'example.hideAlarm' })}
      </button>
    </Wall>
  );
}
