import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';
import { Points } from './Points.tsx';
import { Section } from './Section.tsx';
import shared from './shared.module.css';

interface StoryProps {
  title: MessageId;
  text: MessageId;
  points: MessageId[];
  picture: ReactNode;
}

/** One subject, told beside a picture. Stories that follow each other change sides. */
export function Story({ title, text, points, picture }: StoryProps): ReactNode {
  return (
    <Section>
      <div className={shared.story}>
        <div>
          <h2 className={shared.heading}>
            <FormattedMessage id={title} />
          </h2>
          <p className={shared.lead}>
            <FormattedMessage id={text} />
          </p>
          <Points points={points} />
        </div>
        {picture}
      </div>
    </Section>
  );
}
