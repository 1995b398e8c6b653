import { useCan, usePathTo } from '@valvur/sdk';
import { Button, Card, Section } from '@valvur/ui';
import { BookOpen, Braces, CircleHelp, FileUp, FlaskConical, Terminal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage } from 'react-intl';
import { Link } from 'react-router';
import { HelpDialog } from './HelpDialog.tsx';
import styles from './InfoCard.module.css';

/** Edge serves it, outside the application. */
const API_DOCS = '/api/docs';

export function InfoCard(): ReactNode {
  const pathTo = usePathTo();
  const [isHelpOpen, setHelpOpen] = useState(false);
  const links = [
    { label: 'install.title', icon: BookOpen, to: pathTo('install'), isShown: true },
    { label: 'import.title', icon: FileUp, to: pathTo('importGateways'), isShown: useCan('gateways:write') },
    { label: 'commands.open', icon: Terminal, to: pathTo('command'), isShown: useCan('commands:send') },
    { label: 'sender.title', icon: FlaskConical, to: pathTo('sender'), isShown: useCan('tests:send') },
    { label: 'info.api', icon: Braces, to: API_DOCS, isShown: true },
  ] as const;

  return (
    <Section title={<FormattedMessage id="info.title" />}>
      <Card>
        <div className={styles.card}>
          <p>
            <FormattedMessage id="info.description" />
          </p>
          <ul className={styles.links}>
            {links
              .filter(({ isShown }) => isShown)
              .map(({ label, icon: Icon, to }) => (
                <li key={label}>
                  <Link to={to} reloadDocument={to === API_DOCS}>
                    <Icon />
                    <FormattedMessage id={label} />
                  </Link>
                </li>
              ))}
          </ul>
          <Button icon={CircleHelp} onPress={() => setHelpOpen(true)}>
            <FormattedMessage id="help.title" />
          </Button>
        </div>
        {isHelpOpen && <HelpDialog onClose={() => setHelpOpen(false)} />}
      </Card>
    </Section>
  );
}
