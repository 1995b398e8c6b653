import { Briefcase, Building, Factory, Hospital, House, Landmark, School, Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { HomeSection } from './HomeSection.tsx';
import styles from './sections.module.css';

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
    <HomeSection id="places">
      <ul className={styles.places}>
        {PLACES.map(([place, Icon]) => (
          <li key={place}>
            <Icon />
            <FormattedMessage id={`place.${place}`} />
          </li>
        ))}
      </ul>
    </HomeSection>
  );
}
