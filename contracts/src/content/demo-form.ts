/** No schema is imported here, so that the public site can check the form without loading zod. */
export const DEMO_FORM = { minMessageLength: 20, maxMessageLength: 5_000, maxPhoneLength: 40 } as const;

/** At least seven digits, with whatever spaces and signs people write among them. */
export const PHONE_AS_TYPED = /^(?:[\s()+./-]*\d){7,}[\s()+./-]*$/;
