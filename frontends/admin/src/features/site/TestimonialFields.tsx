import type { SiteSettings, Testimonial } from '@valvur/contracts';
import type { DraftForm } from '@valvur/sdk/panel';
import { Checkbox, FormCard, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { BilingualField } from './BilingualField.tsx';
import type { SiteDraft } from './site-draft.ts';

export function TestimonialFields({ form }: { form: DraftForm<SiteDraft, SiteSettings> }): ReactNode {
  const intl = useIntl();
  const { testimonial, hasTestimonial } = form.draft;
  const change = (fields: Partial<Testimonial>): void =>
    form.change({ testimonial: { ...testimonial, ...fields } });

  return (
    <Section title={<FormattedMessage id="site.part.testimonial" />}>
      <FormCard>
        <Checkbox
          isSelected={hasTestimonial}
          onChange={(isShown) => form.change({ hasTestimonial: isShown })}
        >
          <FormattedMessage id="testimonial.show" />
        </Checkbox>
        {hasTestimonial && (
          <>
            <BilingualField
              label={intl.formatMessage({ id: 'testimonial.quote' })}
              rows={5}
              value={testimonial.quote}
              errorIn={(language) => form.errorAt(`testimonial.quote.${language}`)}
              onChange={(quote) => change({ quote })}
            />
            <BilingualField
              label={intl.formatMessage({ id: 'testimonial.author' })}
              value={testimonial.author}
              errorIn={(language) => form.errorAt(`testimonial.author.${language}`)}
              onChange={(author) => change({ author })}
            />
            <Checkbox
              isSelected={testimonial.sample}
              description={intl.formatMessage({ id: 'form.sample.description' })}
              onChange={(sample) => change({ sample })}
            >
              <FormattedMessage id="form.sample" />
            </Checkbox>
          </>
        )}
      </FormCard>
    </Section>
  );
}
