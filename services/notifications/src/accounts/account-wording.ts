import type { AccountMessageKind, Language } from '@valvur/contracts';

export interface Wording {
  subject: string;
  /** `{company}` stands for the company's name. */
  body: string;
  /** The link's label. */
  action?: string;
}

export const COMMON_WORDS: Record<Language, { code: string; sms: string }> = {
  en: { code: 'Your code', sms: 'Your Valvur code: {code}. Do not share it.' },
  // Without Turkish letters, so that it is one plain SMS.
  tr: { code: 'Kodunuz', sms: 'Valvur kodunuz: {code}. Kimseye vermeyin.' },
};

export const WORDINGS: Record<AccountMessageKind, Record<Language, Wording>> = {
  signup: {
    en: {
      subject: 'Confirm your address',
      body: 'Confirm this address to open your Valvur account. If you did not just sign up, do not use this message.',
      action: 'Confirm',
    },
    tr: {
      subject: 'Adresinizi doğrulayın',
      body: 'Valvur hesabınızı açmak için bu adresi doğrulayın. Az önce kaydolmadıysanız bu mesajı kullanmayın.',
      action: 'Doğrula',
    },
  },
  account_exists: {
    en: {
      subject: 'You already have an account',
      body: 'Someone tried to sign up to Valvur with your address. If it was you, sign in or reset your password.',
    },
    tr: {
      subject: 'Zaten bir hesabınız var',
      body: "Adresinizle Valvur'a kaydolunmak istendi. Bu sizseniz giriş yapın ya da şifrenizi sıfırlayın.",
    },
  },
  magiclink: {
    en: {
      subject: 'Your sign-in code',
      body: 'Use this to sign in to Valvur. If you did not ask for it, ignore it.',
      action: 'Sign in',
    },
    tr: {
      subject: 'Giriş kodunuz',
      body: "Valvur'a giriş yapmak için kullanın. Siz istemediyseniz dikkate almayın.",
      action: 'Giriş yap',
    },
  },
  recovery: {
    en: {
      subject: 'Reset your password',
      body: 'Use this to choose a new password. If you did not ask for it, ignore it.',
      action: 'Choose a password',
    },
    tr: {
      subject: 'Şifrenizi sıfırlayın',
      body: 'Yeni bir şifre belirlemek için kullanın. Siz istemediyseniz dikkate almayın.',
      action: 'Şifre belirle',
    },
  },
  invite: {
    en: {
      subject: 'Your Valvur account',
      body: 'An account has been made for you. Choose a password to begin.',
      action: 'Begin',
    },
    tr: {
      subject: 'Valvur hesabınız',
      body: 'Sizin için bir hesap açıldı. Başlamak için bir şifre belirleyin.',
      action: 'Başla',
    },
  },
  email_change: {
    en: {
      subject: 'Confirm your change of address',
      body: 'The old and the new address must both confirm the change. If you did not ask for it, do not confirm.',
      action: 'Confirm',
    },
    tr: {
      subject: 'Adres değişikliğini onaylayın',
      body: 'Değişikliğin hem eski hem de yeni adresten onaylanması gerekir. Siz istemediyseniz onaylamayın.',
      action: 'Onayla',
    },
  },
  phone_change: {
    en: { subject: 'Confirm your number', body: 'Enter this code to confirm your number.' },
    tr: { subject: 'Numaranızı doğrulayın', body: 'Numaranızı doğrulamak için bu kodu girin.' },
  },
  reauthentication: {
    en: { subject: 'Confirm that it is you', body: 'Enter this code to confirm a change to your account.' },
    tr: {
      subject: 'Kimliğinizi doğrulayın',
      body: 'Hesabınızdaki değişikliği onaylamak için bu kodu girin.',
    },
  },
  second_factor: {
    en: { subject: 'Your verification code', body: 'Enter this code to finish signing in.' },
    tr: { subject: 'Doğrulama kodunuz', body: 'Girişi tamamlamak için bu kodu girin.' },
  },
  company_invitation: {
    en: {
      subject: 'You are invited to Valvur',
      body: '“{company}” invites you to join it on Valvur. The invitation lasts seven days.',
      action: 'See the invitation',
    },
    tr: {
      subject: "Valvur'a davet edildiniz",
      body: "“{company}” sizi Valvur'daki ekibine davet ediyor. Davet yedi gün geçerlidir.",
      action: 'Daveti gör',
    },
  },
  password_changed: {
    en: {
      subject: 'Your password was changed',
      body: 'Your Valvur password was changed. If it was not you, reset it now.',
    },
    tr: {
      subject: 'Şifreniz değiştirildi',
      body: 'Valvur şifreniz değiştirildi. Bunu siz yapmadıysanız şifrenizi hemen sıfırlayın.',
    },
  },
};
