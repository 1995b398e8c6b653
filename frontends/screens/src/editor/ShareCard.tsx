import { type Screen, screenRoutes } from '@valvur/contracts';
import { pathTo, useCan, useCommand, usePathTo } from '@valvur/sdk';
import { ConfirmationDialog, useAnnounceChange } from '@valvur/sdk/panel';
import { Button, ButtonRow, Card, CopyField, FormText, LinkButton, Section } from '@valvur/ui';
import { ExternalLink, KeyRound } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './Editor.module.css';

/** In modules. Scanners need this much white around a code. */
const QUIET_ZONE = 4;

export function ShareCard({ screen }: { screen: Screen }): ReactNode {
  const intl = useIntl();
  const testPath = usePathTo()('screenTest');
  const canWrite = useCan('screens:write');
  // In the screen's language, for what it says before it has heard from the server.
  const path = pathTo(screen.language, 'screenByCode', { code: screen.code });
  const link = location.origin + path;

  return (
    <Section title={intl.formatMessage({ id: 'share.title' })}>
      <Card>
        <div className={styles.share}>
          <QRCodeSVG
            className={styles.qr}
            value={link}
            level="M"
            marginSize={QUIET_ZONE}
            title={intl.formatMessage({ id: 'share.qr' })}
          />
          <div className={styles.link}>
            <CopyField label={intl.formatMessage({ id: 'share.link' })} value={link} />
            <FormText>
              <FormattedMessage id="share.hint" />
            </FormText>
            <ButtonRow>
              <LinkButton icon={ExternalLink} to={path} opensNewTab>
                <FormattedMessage id="share.open" />
              </LinkButton>
              <LinkButton to={testPath} opensNewTab>
                <FormattedMessage id="check.title" />
              </LinkButton>
              {canWrite && <ReplaceCode screen={screen} />}
            </ButtonRow>
          </div>
        </div>
      </Card>
    </Section>
  );
}

function ReplaceCode({ screen: { id, name } }: { screen: Screen }): ReactNode {
  const intl = useIntl();
  const announce = useAnnounceChange();
  const replace = useCommand(screenRoutes.replaceScreenCode);
  const [isAsking, setAsking] = useState(false);

  function close(): void {
    setAsking(false);
    replace.reset();
  }

  function onSuccess(): void {
    announce(intl.formatMessage({ id: 'replace.done' }));
    close();
  }

  return (
    <>
      <Button icon={KeyRound} onPress={() => setAsking(true)}>
        <FormattedMessage id="replace.action" />
      </Button>
      {isAsking && (
        <ConfirmationDialog
          name={name}
          wording={{
            title: intl.formatMessage({ id: 'replace.title' }, { name }),
            warning: intl.formatMessage({ id: 'replace.warning' }),
            yes: intl.formatMessage({ id: 'replace.yes' }),
          }}
          command={replace}
          onConfirm={() => replace.mutate({ params: { id } }, { onSuccess })}
          onClose={close}
        />
      )}
    </>
  );
}
