import type { ReactNode } from 'react';
import styles from './Prose.module.css';

/** Only for HTML that the content service has rendered from Markdown, in which an author's own markup stays text. */
export function Prose({ html }: { html: string }): ReactNode {
  // A wide table scrolls sideways, so the keyboard must be able to reach it.
  const reachable = html.replaceAll('<table>', '<table tabindex="0">');
  return <div className={styles.prose} dangerouslySetInnerHTML={{ __html: reachable }} />;
}
