import { useLanguage } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { useAnswer } from '../content/AnswersContext.ts';
import { SITE_QUERY } from '../content/queries.ts';
import { SampleMark } from '../layout/SampleMark.tsx';
import { Section } from '../layout/Section.tsx';
import styles from './home.module.css';

export function Testimonial(): ReactNode {
  const language = useLanguage();
  const testimonial = useAnswer(SITE_QUERY).value?.testimonial;
  if (!testimonial) return null;
  return (
    <Section>
      <figure className={styles.testimonial}>
        <blockquote>{testimonial.quote[language]}</blockquote>
        <figcaption>
          {testimonial.author[language]} {testimonial.sample && <SampleMark />}
        </figcaption>
      </figure>
    </Section>
  );
}
