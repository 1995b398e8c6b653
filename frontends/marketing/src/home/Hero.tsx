import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { DemoButton } from '../demo/DemoButton.tsx';
import { PageIntro } from '../layout/PageIntro.tsx';
import shared from '../layout/shared.module.css';

export function Hero({ picture }: { picture: ReactNode }): ReactNode {
  return (
    <PageIntro eyebrow="hero.eyebrow" title="hero.title" lead="hero.lead" picture={picture}>
      <DemoButton />
      <a href="#features" className={shared.action}>
        <FormattedMessage id="hero.explore" />
      </a>
    </PageIntro>
  );
}
