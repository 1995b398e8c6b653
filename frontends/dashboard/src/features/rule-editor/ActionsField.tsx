import { useCan, useLanguage, useUser } from '@valvur/sdk';
import { ActionMenu, Button, ButtonRow, FormText } from '@valvur/ui';
import {
  BellRing,
  type LucideIcon,
  Mail,
  MessageSquare,
  Plus,
  Power,
  Route,
  Users,
  Webhook,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { type ActionDraft, type ActionType, MAX_ACTIONS, newAction } from './action-draft.ts';
import { ActionFields } from './ActionFields.tsx';
import styles from './RuleForm.module.css';

const TYPES: { type: ActionType; icon: LucideIcon; needsManaging?: true }[] = [
  { type: 'email', icon: Mail },
  { type: 'sms', icon: MessageSquare },
  { type: 'push', icon: BellRing },
  { type: 'webhook', icon: Webhook, needsManaging: true },
  { type: 'scenario', icon: Route, needsManaging: true },
  { type: 'owners', icon: Users },
  { type: 'switch', icon: Power },
];

interface ActionsFieldProps {
  value: ActionDraft[];
  errorAt: (place: number) => string | undefined;
  onChange: (actions: ActionDraft[]) => void;
}

export function ActionsField({ value, errorAt, onChange }: ActionsFieldProps): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const userId = useUser()?.id ?? '';
  const mayManage = useCan('notifications:manage');
  const tellsOwners = value.some(({ type }) => type === 'owners');
  const offered = TYPES.filter(
    ({ type, needsManaging }) => (mayManage || !needsManaging) && !(type === 'owners' && tellsOwners),
  );

  function add(type: ActionType): void {
    onChange([...value, type === 'push' ? { type, id: userId } : newAction(type, language)]);
  }

  return (
    <>
      {value.map((action, place) => {
        const name = intl.formatMessage({ id: `deed.type.${action.type}` });
        return (
          <fieldset key={`${place} ${action.type}`} className={styles.action} aria-label={name}>
            <div className={styles.actionFields}>
              <ActionFields
                action={action}
                error={errorAt(place)}
                onChange={(changed) => onChange(value.with(place, changed))}
              />
            </div>
            <Button
              variant="quiet"
              icon={X}
              aria-label={intl.formatMessage({ id: 'deed.remove' }, { name })}
              onPress={() => onChange(value.toSpliced(place, 1))}
            />
          </fieldset>
        );
      })}
      {value.length === 0 && (
        <FormText>
          <FormattedMessage id="deed.none" />
        </FormText>
      )}
      <ButtonRow>
        <ActionMenu
          actions={offered.map(({ type, icon }) => ({
            label: intl.formatMessage({ id: `deed.type.${type}` }),
            icon,
            onAction: () => add(type),
          }))}
        >
          <Button icon={Plus} isDisabled={value.length >= MAX_ACTIONS}>
            <FormattedMessage id="deed.add" />
          </Button>
        </ActionMenu>
      </ButtonRow>
    </>
  );
}
