import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { documentRoutes, type Language, MAX_MARKDOWN_LENGTH } from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { useAfterTyping } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './MarkdownPreview.module.css';

interface MarkdownPreviewProps {
  markdown: string;
  language: Language;
  asSlides: boolean;
}

/** The text as the site will show it. The content service renders it, and lets no markup through. */
export function MarkdownPreview({ markdown, language, asSlides }: MarkdownPreviewProps): ReactNode {
  const intl = useIntl();
  const { api } = usePlatform();
  const [settled, setSettled] = useState(markdown);
  useAfterTyping(markdown, setSettled);
  const hasText = settled.trim() !== '';
  const isTooLong = settled.length > MAX_MARKDOWN_LENGTH;
  const query = useQuery({
    queryKey: [documentRoutes.previewMarkdown.path, settled],
    queryFn: ({ signal }) =>
      api.call(documentRoutes.previewMarkdown, { body: { markdown: settled } }, signal),
    enabled: hasText && !isTooLong,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <section className={styles.preview} tabIndex={0} aria-label={intl.formatMessage({ id: 'preview.title' })}>
      {hasText && !isTooLong ? (
        <Loaded query={query} height="8rem">
          {({ html, slides }) =>
            (asSlides ? slides : [html]).map((part, index) => (
              <div
                key={index}
                lang={language}
                className={styles.prose}
                data-slide={asSlides ? index + 1 : undefined}
                dangerouslySetInnerHTML={{ __html: part }}
              />
            ))
          }
        </Loaded>
      ) : (
        <p className={styles.note}>
          <FormattedMessage
            id={isTooLong ? 'fault.tooLong' : 'preview.empty'}
            values={{ limit: MAX_MARKDOWN_LENGTH }}
          />
        </p>
      )}
    </section>
  );
}
