import { type Offer, offerRoutes, subscriptionRoutes } from '@valvur/contracts';
import { useCommand, useCompany, usePathTo, useResource } from '@valvur/sdk';
import { BILLING_FRESHNESS, ErrorNotice, Loaded, useAnnounceChange } from '@valvur/sdk/panel';
import {
  Button,
  ButtonRow,
  Checkbox,
  Form,
  FormActions,
  FormCard,
  FormText,
  LinkButton,
  Notice,
  Section,
} from '@valvur/ui';
import { ExternalLink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { BillingDetailsForm } from '../billing/BillingDetailsForm.tsx';

interface AcceptanceProps {
  offer: Offer;
  token: string;
  contractRevision: number;
  /** The offer or the contract may have changed since they were read. */
  onRefused: () => void;
}

/** The billing details come first, since they decide the VAT that is agreed to. */
export function Acceptance(props: AcceptanceProps): ReactNode {
  const query = useResource(subscriptionRoutes.getBillingProfile, {}, BILLING_FRESHNESS.customer);
  const { companyName, country, email, language } = props.offer;
  const suggested = { country, email, language, ...(companyName && { legalName: companyName }) };

  return (
    <Loaded query={query} height="12rem">
      {({ profile }) => (
        <Section title={<FormattedMessage id={profile ? 'accept.acceptance' : 'details.title'} />}>
          <FormCard>
            {profile ? (
              <Agreement {...props} legalName={profile.legalName} />
            ) : (
              <>
                <FormText>
                  <FormattedMessage id="accept.detailsFirst" />
                </FormText>
                <BillingDetailsForm saved={null} suggested={suggested} />
              </>
            )}
          </FormCard>
        </Section>
      )}
    </Loaded>
  );
}

function Agreement({
  token,
  contractRevision,
  onRefused,
  legalName,
}: AcceptanceProps & { legalName: string }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const announce = useAnnounceChange();
  const company = useCompany()?.name;
  const accept = useCommand(offerRoutes.acceptOffer);
  // A tick is for one revision, so a newer one takes it away.
  const [agreedRevision, setAgreedRevision] = useState<number>();
  const [wasPressedEarly, setPressedEarly] = useState(false);
  const hasAgreed = agreedRevision === contractRevision;

  async function send(): Promise<void> {
    setPressedEarly(!hasAgreed);
    if (!hasAgreed || accept.isPending) return;
    try {
      // Awaited, since the offer's own event may take this form away before a callback could run.
      await accept.mutateAsync({ body: { token, contractRevision } });
    } catch {
      return onRefused();
    }
    await navigate(pathTo('billing'), { replace: true });
    announce(intl.formatMessage({ id: 'accept.done' }));
  }

  return (
    <Form onSubmit={() => void send()}>
      <FormText>
        <FormattedMessage id="accept.forCompany" values={{ company, legalName }} />
      </FormText>
      <ButtonRow>
        <LinkButton icon={ExternalLink} to={pathTo('contract')} opensNewTab>
          <FormattedMessage id="accept.readContract" values={{ revision: contractRevision }} />
        </LinkButton>
      </ButtonRow>
      <Checkbox
        isSelected={hasAgreed}
        onChange={(isTicked) => setAgreedRevision(isTicked ? contractRevision : undefined)}
      >
        <FormattedMessage id="accept.agree" />
      </Checkbox>
      {wasPressedEarly && !hasAgreed ? (
        <Notice tone="danger">
          <FormattedMessage id="accept.tickFirst" />
        </Notice>
      ) : (
        <ErrorNotice error={accept.error} />
      )}
      <FormActions>
        <Button type="submit" variant="primary" isPending={accept.isPending}>
          <FormattedMessage id="accept.submit" />
        </Button>
      </FormActions>
    </Form>
  );
}
