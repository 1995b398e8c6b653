import type { MessageDescriptor } from 'react-intl';

/** Any message of the frontend that is being compiled. */
export type MessageId = NonNullable<MessageDescriptor['id']>;
