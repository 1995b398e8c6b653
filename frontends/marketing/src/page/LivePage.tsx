import type { Messages } from '@valvur/sdk';
import { type ReactNode, useEffect, useMemo } from 'react';
import { useIntl } from 'react-intl';
import { useLocation, useNavigate } from 'react-router';
import { useAnswers } from '../content/useAnswers.ts';
import { MoreMessages } from '../locale/MoreMessages.tsx';
import { SiteLayout } from '../layout/SiteLayout.tsx';
import { headTagsOf, titleOf, writeHead } from './head.ts';
import { queriesOf, resolvePage, type SitePage } from './site-page.ts';

/** A page in the browser. Its first render is what the renderer drew. */
export function LivePage({ page, messages }: { page: SitePage; messages: Messages }): ReactNode {
  return (
    <MoreMessages messages={messages}>
      <Resolved page={page} />
    </MoreMessages>
  );
}

function Resolved({ page }: { page: SitePage }): ReactNode {
  const intl = useIntl();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const answers = useAnswers(queriesOf(page, pathname));
  const resolved = useMemo(() => resolvePage(page, pathname, intl, answers), [page, pathname, intl, answers]);
  const { movedTo } = resolved;

  useEffect(() => writeHead(titleOf(resolved), headTagsOf(resolved, location.origin)), [resolved]);
  useEffect(() => {
    if (movedTo) void navigate(movedTo, { replace: true });
  }, [movedTo, navigate]);

  return <SiteLayout page={resolved} answers={answers} />;
}
