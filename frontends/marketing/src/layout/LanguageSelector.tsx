import type { Language } from '@valvur/contracts';
import { LANGUAGE_IDS, LANGUAGES, rootOf, useChooseLanguage, useLanguage } from '@valvur/sdk';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useLocation } from 'react-router';
import { Dropdown } from './Dropdown.tsx';
import styles from './Header.module.css';

/** `paths` is the page's address in each language. Without it, the choice leads to the home page. */
export function LanguageSelector({ paths }: { paths?: Record<Language, string> }): ReactNode {
  const intl = useIntl();
  const current = useLanguage();
  const choose = useChooseLanguage();
  const { search } = useLocation();
  const alternates = LANGUAGE_IDS.map((language) => ({
    language,
    path: paths?.[language] ?? rootOf(language),
  }));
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
                choose(language, path + search);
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
