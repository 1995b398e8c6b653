import { useLanguage } from '@valvur/sdk';
import { type ReactNode, useEffect, useState } from 'react';
import { loadBundles } from '../locale/messages.ts';
import { MoreMessages } from '../locale/MoreMessages.tsx';
import { useHasAnalytics } from './configured-tag.ts';

/** Fetches the consent controls, and only where a tag is configured. */
export function Analytics(): ReactNode {
  const language = useLanguage();
  const isConfigured = useHasAnalytics();
  const [controls, setControls] = useState<ReactNode>();

  useEffect(() => {
    if (!isConfigured) return;
    Promise.all([import('./Consent.tsx'), loadBundles(['consent'], language)]).then(
      ([{ Consent }, messages]) => {
        setControls(
          <MoreMessages messages={messages}>
            <Consent />
          </MoreMessages>,
        );
      },
      console.error,
    );
  }, [isConfigured, language]);

  return controls;
}
