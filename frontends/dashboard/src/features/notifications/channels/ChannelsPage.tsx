import { usePathTo } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { Card, LinkButton, Row, RowList, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { restricted } from '../../../access/restricted.tsx';
import { EmptyLine } from '../../../lists/EmptyLine.tsx';
import { NotificationsPage } from '../NotificationsPage.tsx';
import { OUTLET_IDS, useChannelHealth, useOutlets } from './channel-queries.ts';
import { FailingChannelRow } from './FailingChannelRow.tsx';
import { OutletBadge } from './OutletBadge.tsx';
import { SmsCapCard } from './SmsCapCard.tsx';

export const ChannelsPage = restricted('notifications:manage', 'channels.title', Channels);

function Channels(): ReactNode {
  const intl = useIntl();
  const health = useChannelHealth();

  return (
    <NotificationsPage
      title={intl.formatMessage({ id: 'channels.title' })}
      description={intl.formatMessage({ id: 'channels.description' })}
    >
      <Loaded query={health} height="20rem">
        {({ failing, sms }) => (
          <>
            <Section title={intl.formatMessage({ id: 'channels.failing' })}>
              <Card>
                {failing.length === 0 ? (
                  <EmptyLine id="channels.noneFailing" />
                ) : (
                  <RowList>
                    {failing.map((each) => (
                      <FailingChannelRow key={each.webhookId ?? each.channel} failing={each} />
                    ))}
                  </RowList>
                )}
              </Card>
            </Section>
            <Section title={intl.formatMessage({ id: 'smsCap.title' })}>
              <SmsCapCard sms={sms} />
            </Section>
          </>
        )}
      </Loaded>
      <Providers />
    </NotificationsPage>
  );
}

function Providers(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const query = useOutlets();
  return (
    <Section
      title={intl.formatMessage({ id: 'channels.providers' })}
      actions={
        <LinkButton to={pathTo('providers')}>
          <FormattedMessage id="channels.providers.steps" />
        </LinkButton>
      }
    >
      <Loaded query={query} height="5rem">
        {(outlets) => (
          <Card>
            <RowList>
              {OUTLET_IDS.map((id) => (
                <Row
                  key={id}
                  title={intl.formatMessage({ id: `providers.${id}.title` })}
                  value={<OutletBadge outlet={outlets[id]} />}
                />
              ))}
            </RowList>
          </Card>
        )}
      </Loaded>
    </Section>
  );
}
