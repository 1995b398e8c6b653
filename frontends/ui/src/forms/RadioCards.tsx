import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import field from './Field.module.css';
import { FieldFrame, type FieldProps } from './FieldFrame.tsx';
import type { Option } from './option.ts';
import styles from './RadioCards.module.css';

interface RadioCardsProps<Id extends string> extends FieldProps {
  options: readonly (Option<Id> & { icon: LucideIcon; description: string })[];
  value: Id;
  onChange: (id: Id) => void;
}

/** One of a few choices that each need a line of explanation. */
export function RadioCards<Id extends string>(props: RadioCardsProps<Id>): ReactNode {
  const { options, value, onChange, ...frame } = props;
  return (
    <RadioGroup
      className={field.field}
      value={value}
      onChange={(id) => onChange(id as Id)}
      isInvalid={frame.error !== undefined}
    >
      <FieldFrame {...frame}>
        <div className={styles.cards}>
          {options.map(({ id, label, icon: Icon, description }) => (
            <Radio key={id} value={id} className={styles.card}>
              <Icon />
              <span className={styles.name}>{label}</span>
              <span className={styles.description}>{description}</span>
            </Radio>
          ))}
        </div>
      </FieldFrame>
    </RadioGroup>
  );
}
