import { Button, ChoiceMenu, chooseTheme, chosenTheme, type Theme, THEMES, watchTheme } from '@valvur/ui';
import { Contrast, type LucideIcon, Moon, Sun } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useIntl } from 'react-intl';

const ICONS: Record<Theme, LucideIcon> = { system: Contrast, light: Sun, dark: Moon };

export function ThemeMenu(): ReactNode {
  const intl = useIntl();
  const theme = useSyncExternalStore(watchTheme, chosenTheme);
  const options = THEMES.map((id) => ({ id, label: intl.formatMessage({ id: `theme.${id}` }) }));

  return (
    <ChoiceMenu options={options} value={theme} onChange={chooseTheme}>
      <Button variant="quiet" icon={ICONS[theme]} aria-label={intl.formatMessage({ id: 'theme.label' })} />
    </ChoiceMenu>
  );
}
