import { useMutation } from '@tanstack/react-query';
import { type ImportResult, importRoutes, MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '@valvur/contracts';
import { useCan, useLanguage, usePlatform } from '@valvur/sdk';
import { ErrorNotice } from '@valvur/sdk/panel';
import { Button, FormActions, FormCard, FormText, Notice, Page, saveFile, FileDrop } from '@valvur/ui';
import { Download, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { restricted } from '../../access/restricted.tsx';
import { useListAsParent } from '../gateways/useListAsParent.ts';
import { ImportDone } from './ImportDone.tsx';
import { ImportFailure } from './ImportFailure.tsx';
import { ImportTables } from './ImportTables.tsx';
import { ImportVerdict } from './ImportVerdict.tsx';
import { MissingSites } from './MissingSites.tsx';
import { saveCredentials } from './save-credentials.ts';

export const ImportPage = restricted('gateways:write', 'import.title', Import);

const LIMITS = { megabytes: MAX_IMPORT_BYTES / 2 ** 20, rows: MAX_IMPORT_ROWS };

function Import(): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const { api } = usePlatform();
  // The client refuses a file that is over the limit without sending it.
  const upload = (file: File, dryRun: boolean): Promise<ImportResult> =>
    api.call(importRoutes.importGateways, { query: { dryRun, language }, file });
  const check = useMutation({ mutationFn: (file: File) => upload(file, true), gcTime: 0 });
  // The secrets are given once, so they are saved even if the user has left the page meanwhile.
  const run = useMutation({
    mutationFn: (file: File) => upload(file, false),
    onSuccess: saveCredentials,
    gcTime: 0,
  });
  const file = check.variables;
  // What passed the check can still fail, as when a site has been deleted since.
  const result = run.data ?? check.data;
  const error = run.error ?? check.error;
  const canAddSites = useCan('sites:write');
  const errors = result?.errors ?? [];
  const missingSites = canAddSites
    ? [...new Set(errors.flatMap(({ missingSite }) => missingSite ?? []))]
    : [];
  const toCorrect = errors.filter(({ missingSite }) => !canAddSites || !missingSite);

  function choose(chosen: File): void {
    run.reset();
    check.mutate(chosen);
  }

  return (
    <Page
      parent={useListAsParent()}
      title={intl.formatMessage({ id: 'import.title' })}
      description={intl.formatMessage({ id: 'import.description' })}
    >
      {result?.credentials ? (
        <ImportDone result={result} />
      ) : (
        <FormCard>
          <Template />
          <FileDrop
            label={intl.formatMessage({ id: 'import.choose' })}
            hint={intl.formatMessage({ id: 'import.limits' }, LIMITS)}
            accept=".csv,.tsv,.txt,.xlsx"
            isDisabled={run.isPending}
            onFile={choose}
          />
          {file && check.isPending && (
            <Notice icon={Hourglass}>
              <FormattedMessage id="import.checking" values={{ file: file.name }} />
            </Notice>
          )}
          {file && result && <ImportVerdict fileName={file.name} result={result} toCorrect={toCorrect} />}
          {file && <MissingSites names={missingSites} onTried={() => choose(file)} />}
          {file && error && <ImportFailure fileName={file.name} error={error} megabytes={LIMITS.megabytes} />}
          {file && result && result.errors.length === 0 && result.rows.length > 0 && (
            <FormActions>
              <Button variant="primary" isPending={run.isPending} onPress={() => run.mutate(file)}>
                <FormattedMessage id="import.submit" values={{ count: result.rows.length }} />
              </Button>
            </FormActions>
          )}
        </FormCard>
      )}
      {result && <ImportTables key={check.submittedAt} result={{ ...result, errors: toCorrect }} />}
    </Page>
  );
}

function Template(): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const { api } = usePlatform();
  const download = useMutation({
    mutationFn: () => api.download(importRoutes.getImportTemplate, { query: { language } }),
    onSuccess: (csv) => saveFile(csv, intl.formatMessage({ id: 'import.template.fileName' })),
  });
  return (
    <>
      <FormText>
        <FormattedMessage id="import.columns" />
      </FormText>
      <div>
        <Button icon={Download} isPending={download.isPending} onPress={() => download.mutate()}>
          <FormattedMessage id="import.template" />
        </Button>
      </div>
      <ErrorNotice error={download.error} />
    </>
  );
}
