import { type ReactNode, useEffect, useState } from 'react';
import { chooseTheme, chosenTheme, Logo, Page, SegmentedControl, THEMES, UiProvider } from '../src/index.ts';
import { ToastRegion } from '../src/toasts/ToastRegion.tsx';
import styles from './Gallery.module.css';
import { Charts } from './sections/Charts.tsx';
import { Fields } from './sections/Fields.tsx';
import { Overlays } from './sections/Overlays.tsx';
import { SampleTable } from './sections/SampleTable.tsx';
import { States } from './sections/States.tsx';

const LOCALES = [
  { id: 'en-US', label: 'English' },
  { id: 'tr-TR', label: 'Türkçe' },
];
const NO_MESSAGES = {};

export function Gallery(): ReactNode {
  const [locale, setLocale] = useState('en-US');
  const [theme, setTheme] = useState(chosenTheme);
  useEffect(() => chooseTheme(theme), [theme]);

  return (
    <UiProvider locale={locale} messages={NO_MESSAGES}>
      <main className={styles.gallery}>
        <Logo />
        <Page
          title="Design system"
          description="All content here is sample. The language changes only the components’ own words."
          actions={
            <div className={styles.row}>
              <SegmentedControl label="Language" options={LOCALES} value={locale} onChange={setLocale} />
              <SegmentedControl
                label="Theme"
                options={THEMES.map((id) => ({ id, label: id }))}
                value={theme}
                onChange={setTheme}
              />
            </div>
          }
        >
          <Overlays />
          <Fields />
          <SampleTable />
          <Charts />
          <States />
        </Page>
      </main>
      <ToastRegion closeLabel="Close the toast" />
    </UiProvider>
  );
}
