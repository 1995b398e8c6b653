import { gatewayRoutes } from '@valvur/contracts';
import { useCommand, usePathTo } from '@valvur/sdk';
import { ErrorNotice, useDraft } from '@valvur/sdk/panel';
import { Button, Form, FormActions, FormCard, LinkButton, Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { restricted } from '../../access/restricted.tsx';
import { BLANK_GATEWAY, type GatewayDraft, parseGateway } from '../gateway-form/gateway-draft.ts';
import { GatewayFields } from '../gateway-form/GatewayFields.tsx';
import { useGatewayFormContext } from '../gateway-form/useGatewayFormContext.ts';
import { ConnectSteps } from '../gateway-setup/ConnectSteps.tsx';
import { Steps } from '../gateway-setup/Steps.tsx';
import { useListAsParent } from '../gateways/useListAsParent.ts';

export const AddGatewayPage = restricted('gateways:write', 'register.title', AddGateway);

const STEPS = ['details', 'credentials', 'watch'] as const;

function AddGateway(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const parent = useListAsParent();
  const register = useCommand(gatewayRoutes.registerGateway);
  const context = useGatewayFormContext();
  const form = useDraft(BLANK_GATEWAY, (typed: GatewayDraft) => parseGateway(typed, context));
  const gateway = register.data;

  function submitOnce(): void {
    if (!register.isPending) form.submit((body) => register.mutate({ body }));
  }

  if (gateway) {
    return (
      <ConnectSteps
        issued={{ gateway, at: Date.parse(gateway.createdAt) }}
        steps={STEPS}
        onDone={() => void navigate(pathTo('gateway', { id: gateway.id }))}
      />
    );
  }
  return (
    <Page parent={parent} title={intl.formatMessage({ id: 'register.title' })}>
      <Steps steps={STEPS} current="details" />
      <FormCard>
        <Form onSubmit={submitOnce}>
          <GatewayFields {...form} />
          <ErrorNotice error={register.error} />
          <FormActions>
            <LinkButton to={parent.to}>
              <FormattedMessage id="form.cancel" />
            </LinkButton>
            <Button type="submit" variant="primary" isPending={register.isPending}>
              <FormattedMessage id="register.submit" />
            </Button>
          </FormActions>
        </Form>
      </FormCard>
    </Page>
  );
}
