import type { ScreenDetails } from '@valvur/contracts';
import { LANGUAGE_IDS, LANGUAGES, usePathTo } from '@valvur/sdk';
import { ErrorNotice, useDraft } from '@valvur/sdk/panel';
import {
  Button,
  ButtonRow,
  Checkbox,
  FieldRow,
  Form,
  FormCard,
  LinkButton,
  Section,
  Select,
  TextField,
  UnsavedGuard,
} from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { DraftPreview } from './DraftPreview.tsx';
import styles from './Editor.module.css';
import { isSameDraft, parseScreen, type ScreenDraft } from './screen-draft.ts';
import { SensorOrder } from './SensorOrder.tsx';
import { SensorSearch } from './SensorSearch.tsx';

const LANGUAGE_OPTIONS = LANGUAGE_IDS.map((id) => ({ id, label: LANGUAGES[id].nativeName }));

interface ScreenFormProps {
  saved: ScreenDraft;
  command: { isPending: boolean; error: Error | null };
  /** `showSaved` puts the server's version in the form, which may have been trimmed. */
  onSave: (details: ScreenDetails, showSaved: (saved: ScreenDraft) => void) => void;
  /** Stands under the preview. */
  children?: ReactNode;
}

export function ScreenForm({ saved, command, onSave, children }: ScreenFormProps): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const { draft, change, errorAt, errorOf, reset, submit } = useDraft(saved, parseScreen);
  const { sensors } = draft;

  // An untouched form follows a change made elsewhere, such as a sensor's replacement, so a save cannot undo it.
  const [followed, setFollowed] = useState(saved);
  if (!isSameDraft(followed, saved)) {
    setFollowed(saved);
    if (isSameDraft(draft, followed)) reset(saved);
  }

  function save(details: ScreenDetails): void {
    if (!command.isPending) onSave(details, reset);
  }

  return (
    <div className={styles.columns}>
      <Form onSubmit={() => submit(save)}>
        {!isSameDraft(draft, saved) && <UnsavedGuard />}
        <Section title={intl.formatMessage({ id: 'screen.details' })}>
          <FormCard>
            <TextField
              label={intl.formatMessage({ id: 'screen.name' })}
              value={draft.name}
              onChange={(name) => change({ name })}
              error={errorAt('name')}
            />
            <FieldRow>
              <TextField
                label={intl.formatMessage({ id: 'screen.location' })}
                value={draft.location}
                onChange={(location) => change({ location })}
                error={errorAt('location')}
              />
              <Select
                label={intl.formatMessage({ id: 'screen.language' })}
                options={LANGUAGE_OPTIONS}
                value={draft.language}
                onChange={(language) => change({ language })}
              />
            </FieldRow>
            <Checkbox
              isSelected={draft.sound}
              onChange={(sound) => change({ sound })}
              description={intl.formatMessage({ id: 'screen.sound.hint' })}
            >
              <FormattedMessage id="screen.sound" />
            </Checkbox>
          </FormCard>
        </Section>
        <Section title={intl.formatMessage({ id: 'screen.sensors' })}>
          <FormCard>
            <SensorSearch
              chosen={sensors}
              error={errorOf('sensors')}
              onAdd={(sensor) => change({ sensors: [...sensors, sensor] })}
            />
            <SensorOrder sensors={sensors} onChange={(ordered) => change({ sensors: ordered })} />
          </FormCard>
        </Section>
        <ErrorNotice error={command.error} />
        <ButtonRow>
          <Button type="submit" variant="primary" isPending={command.isPending}>
            <FormattedMessage id="screen.save" />
          </Button>
          <LinkButton to={pathTo('screens')}>
            <FormattedMessage id="form.cancel" />
          </LinkButton>
        </ButtonRow>
      </Form>
      <div className={styles.side}>
        <DraftPreview draft={draft} />
        {children}
      </div>
    </div>
  );
}
