import { alternatesOf, LANGUAGES, useChooseLanguage, useLanguage } from '@valvur/sdk';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useLocation } from 'react-router';
import { Dropdown } from './Dropdown.tsx';
import styles from './Header.module.css';

export function LanguageSelector(): ReactNode {
  const intl = useIntl();
  const current = useLanguage();
  const choose = useChooseLanguage();
  const alternates = alternatesOf(useLocation().pathname);
  const { nativeName } = LANGUAGES[current];

  const face = (
    <>
      <span className={styles.flag} data-language={current} />
      <span className={styles.wideOnly}>{nativeName}</span>
    </>
  );
  return (
    <Dropdown label={intl.formatMessage({ id: 'site.language' }, { name: nativeName })} face={face}>
      <ul>
        {alternates.map(({ language, path }) => (
          <li key={language}>
            <a
              href={path}
              lang={language}
              hrefLang={language}
              aria-current={language === current || undefined}
              onClick={(event) => {
                event.preventDefault();
                choose(language);
              }}
            >
              <span className={styles.flag} data-language={language} />
              {LANGUAGES[language].nativeName}
              {language === current && <Check />}
            </a>
          </li>
        ))}
      </ul>
    </Dropdown>
  );
}
