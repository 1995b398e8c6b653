import type { Language } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { isModalOpen } from '@valvur/ui/modal-queue';
import { createContext, type ReactNode, use, useCallback, useEffect, useState } from 'react';
import { loadBundles } from '../locale/messages.ts';
import type { QuoteWish } from './demo-request.ts';
import type { DemoModalKind } from './DemoModals.tsx';

const ATTENTION_DELAY_MS = 40_000;

type OpenModal = (kind: DemoModalKind, wish?: QuoteWish) => Promise<void>;

const OpenModalContext = createContext<OpenModal>(() =>
  Promise.reject(new Error('No `DemoHost` stands above.')),
);

/** A visitor who has had either modal before them is not interrupted again. */
let hasSeenModal = false;

/** Shows the demo modals, which are fetched when first wanted: the design system is too heavy for a first load. */
export function DemoHost({ children }: { children: ReactNode }): ReactNode {
  const language = useLanguage();
  const [modal, setModal] = useState<ReactNode>();

  const open = useCallback<OpenModal>(
    async (kind, wish) => {
      hasSeenModal = true;
      const loaded = await loadModal(kind, wish, language, () => setModal(undefined));
      setModal((shown) => shown ?? loaded);
    },
    [language],
  );

  return (
    <OpenModalContext value={open}>
      {children}
      {modal}
    </OpenModalContext>
  );
}

async function loadModal(
  kind: DemoModalKind,
  wish: QuoteWish | undefined,
  language: Language,
  onClose: () => void,
): Promise<ReactNode> {
  const [{ DemoModals }, messages] = await Promise.all([
    import('./DemoModals.tsx'),
    loadBundles(['demo'], language),
  ]);
  return <DemoModals first={kind} wish={wish} messages={messages} onClose={onClose} />;
}

export function useOpenDemoModal(): OpenModal {
  return use(OpenModalContext);
}

/** Opens "See Silent Threats" after 40 s on the calling page, unless a modal is or has been open. */
export function useAttentionTimer(): void {
  const open = useOpenDemoModal();
  useEffect(() => {
    const timer = setTimeout(() => {
      if (!hasSeenModal && !isModalOpen()) open('attention').catch(console.error);
    }, ATTENTION_DELAY_MS);
    return () => clearTimeout(timer);
  }, [open]);
}
