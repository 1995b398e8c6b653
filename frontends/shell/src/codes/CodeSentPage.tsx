import type { GoTrueClient } from '@supabase/auth-js';
import { Button } from '@valvur/ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { orThrow } from '../auth/actions.ts';
import { AuthPage } from '../auth/AuthPage.tsx';
import { type Address, textOfAddress } from '../forms/address.ts';
import { CodeForm } from './CodeForm.tsx';

interface CodeSentPageProps {
  address: Address;
  lead: 'code.sent' | 'code.sentIfKnown';
  /** What a mailed code is for. `email` covers signing up and signing in. */
  emailType?: 'email' | 'recovery';
  resend: (auth: GoTrueClient, address: Address) => Promise<unknown>;
  onVerified?: () => void;
  onBack: () => void;
}

/** Signs in with the code that was just sent. */
export function CodeSentPage(props: CodeSentPageProps): ReactNode {
  const { address, lead, emailType = 'email', resend, onVerified, onBack } = props;
  const recipient =
    'email' in address ? { ...address, type: emailType } : { ...address, type: 'sms' as const };

  return (
    <AuthPage
      title="code.title"
      lead={lead}
      values={{ address: textOfAddress(address), channel: 'email' in address ? 'email' : 'sms' }}
      footer={
        <Button variant="quiet" icon={ArrowLeft} onPress={onBack}>
          <FormattedMessage id="code.otherAddress" />
        </Button>
      }
    >
      <CodeForm
        verify={(auth, token) => orThrow(auth.verifyOtp({ ...recipient, token }))}
        resend={(auth) => resend(auth, address)}
        onVerified={onVerified}
      />
    </AuthPage>
  );
}
