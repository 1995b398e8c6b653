import { MAX_ATTACHMENTS } from '@valvur/contracts';
import { Button, FileDrop, formatBytes } from '@valvur/ui';
import { CircleAlert, Paperclip, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import styles from './AttachmentsField.module.css';
import { ATTACHMENT_RULES, type Attachments, type ChosenFile } from './useAttachments.ts';

const ACCEPT = Object.keys(ATTACHMENT_RULES.types)
  .map((extension) => `.${extension}`)
  .join();

export function AttachmentsField({ attachments }: { attachments: Attachments }): ReactNode {
  const intl = useIntl();
  const limits = { count: MAX_ATTACHMENTS, size: formatBytes(intl, ATTACHMENT_RULES.maxBytes) };
  return (
    <div>
      <FileDrop
        isMultiple
        label={intl.formatMessage({ id: 'attachments.add' })}
        hint={intl.formatMessage({ id: 'attachments.hint' }, limits)}
        accept={ACCEPT}
        onFile={attachments.add}
      />
      <ul className={styles.files} aria-live="polite">
        {attachments.files.map((chosen) => (
          <FileRow key={chosen.key} chosen={chosen} onRemove={() => attachments.remove([chosen])} />
        ))}
      </ul>
    </div>
  );
}

function FileRow({ chosen, onRemove }: { chosen: ChosenFile; onRemove: () => void }): ReactNode {
  const intl = useIntl();
  const { file, id, refusal } = chosen;
  const progress = id ? formatBytes(intl, file.size) : intl.formatMessage({ id: 'file.uploading' });
  return (
    <li className={styles.file} data-refused={refusal ? true : undefined}>
      {refusal ? <CircleAlert /> : <Paperclip />}
      <div className={styles.text}>
        <div>{file.name}</div>
        <div className={styles.detail}>
          {refusal ? intl.formatMessage({ id: 'attachments.refused' }, { reason: refusal }) : progress}
        </div>
      </div>
      <Button
        variant="quiet"
        icon={X}
        aria-label={intl.formatMessage({ id: 'attachments.remove' }, { name: file.name })}
        onPress={onRemove}
      />
    </li>
  );
}
