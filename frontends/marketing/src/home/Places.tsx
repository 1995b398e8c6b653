import { Briefcase, Building, Factory, Hospital, House, Landmark, School, Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Section } from '../layout/Section.tsx';
import styles from './home.module.css';

const PLACES = [
  ['hospitals', Hospital],
  ['serverRooms', Server],
  ['factories', Factory],
  ['homes', House],
  ['schools', School],
  ['offices', Briefcase],
  ['municipal', Landmark],
  ['corporate', Building],
] as const;

export function Places(): ReactNode {
  return (
    <Section id="places" title="places.title" lead="places.lead">
      <ul className={styles.places}>
        {PLACES.map(([place, Icon]) => (
          <li key={place}>
            <Icon />
            <h3>
              <FormattedMessage id={`place.${place}.name`} />
            </h3>
            <p>
              <FormattedMessage id={`place.${place}.text`} />
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
