import { Button, ChoiceMenu, chooseTheme, chosenTheme, type Theme, watchTheme } from '@valvur/ui';
import { Contrast, type LucideIcon, Moon, Sun } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useIntl } from 'react-intl';
import { themeOptions } from './options.ts';

const ICONS: Record<Theme, LucideIcon> = { system: Contrast, light: Sun, dark: Moon };

export function ThemeMenu(): ReactNode {
  const intl = useIntl();
  const theme = useSyncExternalStore(watchTheme, chosenTheme);

  return (
    <ChoiceMenu options={themeOptions(intl)} value={theme} onChange={chooseTheme}>
      <Button variant="quiet" icon={ICONS[theme]} aria-label={intl.formatMessage({ id: 'theme.label' })} />
    </ChoiceMenu>
  );
}
