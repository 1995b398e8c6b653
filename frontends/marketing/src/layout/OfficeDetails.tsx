import type { Office } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import styles from './OfficeDetails.module.css';
import { SampleMark } from './SampleMark.tsx';

export function OfficeDetails({ office, className }: { office: Office; className?: string }): ReactNode {
  const language = useLanguage();
  const { phone, email, instagramUrl, whatsappUrl } = office;
  const contacts = [
    { label: phone, href: phone && `tel:${phone.replaceAll(/[^\d+]/g, '')}` },
    { label: email, href: email && `mailto:${email}` },
    { label: 'Instagram', href: instagramUrl },
    { label: 'WhatsApp', href: whatsappUrl },
  ].flatMap(({ label, href }) => (href ? [{ label, href }] : []));

  return (
    <div className={className}>
      <h2 className={styles.name}>
        {office.name[language]} {office.sample && <SampleMark />}
      </h2>
      <address className={styles.address}>
        <p>{office.address[language]}</p>
        {contacts.map(({ label, href }) => (
          <a key={label} href={href} rel="noreferrer">
            {label}
          </a>
        ))}
        {contacts.length === 0 && (
          <p>
            <FormattedMessage id="office.noContacts" />
          </p>
        )}
      </address>
    </div>
  );
}
