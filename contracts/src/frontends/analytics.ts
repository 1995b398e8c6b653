// No schema is imported here, so that public pages can read the tag without loading zod.

/** A public page names the analytics tag, if one is configured, in a meta tag of this name. */
export const ANALYTICS_META_NAME = 'valvur-analytics';

export interface AnalyticsTag {
  scriptUrl: string;
  siteId: string;
}
