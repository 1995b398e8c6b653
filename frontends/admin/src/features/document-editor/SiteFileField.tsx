import { useMutation } from '@tanstack/react-query';
import { publicUrlOf, SITE_BUCKET } from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';
import { errorMessageOf, extensionOf, refusalOf, useRefusalText } from '@valvur/sdk/panel';
import { Button, ButtonRow, FileDrop, LinkButton, Notice } from '@valvur/ui';
import { FileText, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './Editor.module.css';
import { type FilePurpose, SITE_FILES, uploadSiteFile } from './site-files.ts';

interface SiteFileFieldProps {
  purpose: FilePurpose;
  label: string;
  path: string | null;
  onChange: (path: string | null) => void;
}

/** A cover or a presentation's file, uploaded to the site's bucket as soon as it is chosen. */
export function SiteFileField({ purpose, label, path, onChange }: SiteFileFieldProps): ReactNode {
  const intl = useIntl();
  const { session } = usePlatform();
  const rules = SITE_FILES[purpose];
  const refusalText = useRefusalText(rules);
  const [refused, setRefused] = useState<{ name: string; reason: string }>();
  const upload = useMutation({
    mutationFn: async (file: File) => uploadSiteFile(purpose, file, await session.token()),
    onSuccess: (uploaded) => onChange(uploaded),
    onError: (error, { name }) =>
      setRefused({ name, reason: intl.formatMessage({ id: errorMessageOf(error) }) }),
  });

  function take(file: File): void {
    const refusal = refusalOf(file, rules);
    setRefused(refusal && { name: file.name, reason: refusalText(refusal) });
    if (!refusal) upload.mutate(file);
  }

  if (path) {
    const url = publicUrlOf(SITE_BUCKET, path);
    return (
      <div className={styles.previewColumn}>
        <span className={styles.label}>{label}</span>
        {purpose === 'cover' && <img className={styles.cover} src={url} alt={label} />}
        <ButtonRow>
          {purpose === 'deck' && (
            <LinkButton opensNewTab icon={FileText} to={url}>
              <FormattedMessage id="siteFile.open" values={{ type: extensionOf(path).toUpperCase() }} />
            </LinkButton>
          )}
          <Button icon={Trash2} onPress={() => onChange(null)}>
            <FormattedMessage id={`siteFile.remove.${purpose}`} />
          </Button>
        </ButtonRow>
      </div>
    );
  }

  return (
    <div className={styles.stack}>
      <FileDrop
        label={label}
        hint={intl.formatMessage({ id: upload.isPending ? 'file.uploading' : `siteFile.hint.${purpose}` })}
        accept={Object.keys(rules.types)
          .map((extension) => `.${extension}`)
          .join()}
        isDisabled={upload.isPending}
        onFile={take}
      />
      {refused && (
        <Notice tone="danger">
          <FormattedMessage id="siteFile.refused" values={refused} />
        </Notice>
      )}
    </div>
  );
}
