import { Language } from '@valvur/contracts';
import { LANGUAGES, translatePath, useLanguage } from '@valvur/sdk';
import { Button, ChoiceMenu } from '@valvur/ui';
import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useLocation, useNavigate } from 'react-router';

const OPTIONS = Language.options.map((id) => ({ id, label: LANGUAGES[id].nativeName }));

export function LanguageMenu(): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const location = useLocation();
  const navigate = useNavigate();
  const name = LANGUAGES[language].nativeName;

  return (
    <ChoiceMenu
      options={OPTIONS}
      value={language}
      onChange={(target) => void navigate(translatePath(location, target))}
    >
      <Button
        variant="quiet"
        icon={Languages}
        aria-label={intl.formatMessage({ id: 'language.current' }, { name })}
      >
        {name}
      </Button>
    </ChoiceMenu>
  );
}
