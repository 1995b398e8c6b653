import { ChevronDown } from 'lucide-react';
import { SampleMark } from '../layout/SampleMark.tsx';
import styles from './FaqPage.module.css';
import { pageListing } from './Listing.tsx';
import { Prose } from './Prose.tsx';

export const faqPage = pageListing('faq', (questions) => (
  <div className={styles.questions}>
    {questions.map(({ id, title, sample, answerHtml }) => (
      // A visitor may have opened it before hydration.
      <details key={id} suppressHydrationWarning>
        <summary>
          <h2>
            {title} {sample && <SampleMark />}
          </h2>
          <ChevronDown />
        </summary>
        <Prose html={answerHtml ?? ''} />
      </details>
    ))}
  </div>
));
