import { estimateOf, monthsPerPeriod, type Offer, periodsInTerm, PLAN_NAMES } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { BillTable, useDay, useMoney } from '@valvur/sdk/panel';
import { FormCard, FormText, PlainText, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

/** What is offered, what is invoiced at once, and what it costs from then on. */
export function OfferSummary({ offer }: { offer: Offer }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const money = useMoney();
  const day = useDay();
  const { terms, number, note } = offer;
  const { plan, currency } = terms;
  const { first, later } = estimateOf(terms, 0);
  const months = periodsInTerm(terms) * monthsPerPeriod(plan);
  const costs = { plan, months, first: money(first, currency), later: money(later, currency) };
  const firstInvoice = intl.formatMessage({ id: 'accept.firstInvoice' });

  return (
    <>
      <Section
        title={intl.formatMessage({ id: 'accept.offer' }, { number, plan: PLAN_NAMES[plan][language] })}
      >
        <FormCard>
          <FormText>
            <FormattedMessage
              id="accept.madeFor"
              values={{ name: offer.companyName || offer.name, day: day(offer.validUntil) }}
            />
          </FormText>
          {note && <PlainText>{note}</PlainText>}
          <p>
            {plan === 'purchase' ? (
              <FormattedMessage id="accept.cost.purchase" values={costs} />
            ) : (
              <>
                <FormattedMessage
                  id={first === later ? 'accept.cost.rental' : 'accept.cost.discounted'}
                  values={costs}
                />{' '}
                <FormattedMessage id="accept.term" values={{ months }} />
              </>
            )}
          </p>
        </FormCard>
      </Section>
      <Section title={firstInvoice}>
        <FormCard>
          <BillTable label={firstInvoice} bill={offer.firstInvoice} currency={currency} />
        </FormCard>
      </Section>
    </>
  );
}
