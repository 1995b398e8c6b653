import { DEFAULT_LANGUAGE, type Language } from '../common/values.ts';

/** The pages that messages send people to. Old e-mails link to them, so they never move. */
export const LINK_PATHS = {
  /** `?token_hash=&type=` */
  confirm: '/confirm',
  /** `?token=` */
  invitation: '/invitation',
  /** `?code=`, or `?error=&error_code=&error_description=` */
  providerReturn: '/signed-in',
  /** `?company=`, and perhaps `&redirect_to=` */
  sso: '/sso',
  /** `#token=`, which no server or log sees */
  acknowledge: '/acknowledge',
} as const;

export function linkTo(
  publicUrl: string,
  page: keyof typeof LINK_PATHS,
  language: Language = DEFAULT_LANGUAGE,
): URL {
  return new URL((language === DEFAULT_LANGUAGE ? '' : `/${language}`) + LINK_PATHS[page], publicUrl);
}
