import type { Language } from '@valvur/contracts';
import type { Messages, PageId } from '@valvur/sdk';
import { loadBundles, type MessageBundle } from './locale/messages.ts';
import type { SitePage } from './page/site-page.ts';

export interface PageEntry {
  load: () => Promise<SitePage>;
  /** The folders of `src/locale` that it needs, beside the messages that every page has. */
  bundles: MessageBundle[];
}

const legal = (slug: 'privacy' | 'delivery' | 'contract'): PageEntry => ({
  load: async () => (await import('./publications/LegalPage.tsx')).legalPage(slug),
  bundles: ['publications'],
});

/** Read by the remote and by the renderer, so that both draw the same. A visitor fetches only the page they are on. */
export const PAGES = {
  home: { load: async () => (await import('./home/HomePage.tsx')).homePage, bundles: ['home', 'catalogue'] },
  features: {
    load: async () => (await import('./features/FeaturesPage.tsx')).featuresPage,
    bundles: ['features', 'catalogue'],
  },
  products: {
    load: async () => (await import('./products/ProductsPage.tsx')).productsPage,
    bundles: ['products', 'catalogue'],
  },
  pricing: {
    load: async () => (await import('./pricing/PricingPage.tsx')).pricingPage,
    bundles: ['pricing'],
  },
  offer: { load: async () => (await import('./pricing/OfferPage.tsx')).offerPage, bundles: ['pricing'] },
  contact: {
    load: async () => (await import('./company/ContactPage.tsx')).contactPage,
    bundles: ['company'],
  },
  about: { load: async () => (await import('./company/AboutPage.tsx')).aboutPage, bundles: ['company'] },
  faq: { load: async () => (await import('./publications/FaqPage.tsx')).faqPage, bundles: ['publications'] },
  articles: {
    load: async () => (await import('./publications/ListPage.tsx')).listPage('article'),
    bundles: ['publications'],
  },
  article: {
    load: async () => (await import('./publications/ArticlePage.tsx')).articlePage,
    bundles: ['publications'],
  },
  presentations: {
    load: async () => (await import('./publications/ListPage.tsx')).listPage('presentation'),
    bundles: ['publications'],
  },
  presentation: {
    load: async () => (await import('./publications/PresentationPage.tsx')).presentationPage,
    bundles: ['publications'],
  },
  privacy: legal('privacy'),
  delivery: legal('delivery'),
  contract: legal('contract'),
} satisfies Partial<Record<PageId, PageEntry>>;

export type SitePageId = keyof typeof PAGES;

export const ERROR_SCREEN: PageEntry = {
  load: async () => (await import('./error-screen/ErrorScreen.tsx')).errorScreen,
  bundles: ['home', 'catalogue'],
};

export async function loadEntry(
  entry: PageEntry,
  language: Language,
): Promise<{ page: SitePage; messages: Messages }> {
  const [page, messages] = await Promise.all([entry.load(), loadBundles(entry.bundles, language)]);
  return { page, messages };
}
